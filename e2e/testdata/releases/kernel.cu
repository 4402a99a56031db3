// A kernel with shared memory, barriers, shuffles and atomics, which needs none of CUDA's headers.
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))

struct Range {
  float low, scale;
};

extern "C" __global__ void histogram(const float *__restrict__ samples, int count, Range range, int *bins, float *total) {
  __shared__ int local[64];
  int thread = __nvvm_read_ptx_sreg_tid_x();
  int index = __nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + thread;
  if (thread < 64)
    local[thread] = 0;
  __syncthreads();

  float sample = index < count ? __nvvm_ldg_f(samples + index) : 0;
  int bin = -(range.low - sample) * range.scale;
  bin = bin < 0 ? 0 : bin > 63 ? 63 : bin;
  __nvvm_atom_add_gen_i(&local[bin], 1);
  for (int step = 16; step > 0; step /= 2)
    sample += __nvvm_shfl_sync_down_f32(~0u, sample, step, 31);
  if (thread % 32 == 0)
    __nvvm_atom_add_gen_f(total, sample);
  __syncthreads();

  if (thread < 64)
    __nvvm_atom_add_gen_i(bins + thread, local[thread]);
}
