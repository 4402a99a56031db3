struct vec3 { float x, y, z; };

struct vec3 scale(struct vec3 v, float by) {
  return (struct vec3){v.x * by, v.y * by, v.z * by};
}
