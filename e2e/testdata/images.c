// Writes a picture in each format that stb knows, reads it back, and prints a checksum.
#include <stdio.h>
#include <string.h>
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

enum { width = 67, height = 41 };
static unsigned char pixels[width * height * 3], file[1 << 18];
static float light[width * height * 3];
static int length;

static void collect(void *unused, void *bytes, int count) {
  memcpy(file + length, bytes, count);
  length += count;
}

static void reread(const char *format) {
  int x, y, channels;
  unsigned sum = 0;
  unsigned char *read = stbi_load_from_memory(file, length, &x, &y, &channels, 4);
  for (int i = 0; read && i < x * y * 4; i++) sum = sum * 31 + read[i];
  printf("%s: %d bytes, %08x\n", format, length, sum);
  stbi_image_free(read);
  length = 0;
}

int main(void) {
  for (unsigned i = 0, noise = 1; i < sizeof pixels; i++) {
    noise = noise * 1664525 + 1013904223;
    pixels[i] = i % 600 < 300 ? noise >> 24 : i / 9;
    light[i] = pixels[i] / 64.0f;
  }
  stbi_write_png_to_func(collect, 0, width, height, 3, pixels, 0), reread("png");
  stbi_write_bmp_to_func(collect, 0, width, height, 3, pixels), reread("bmp");
  stbi_write_tga_to_func(collect, 0, width, height, 3, pixels), reread("tga");
  stbi_write_jpg_to_func(collect, 0, width, height, 3, pixels, 60), reread("jpg");
  stbi_write_jpg_to_func(collect, 0, width, height, 3, pixels, 95), reread("jpg");
  stbi_write_hdr_to_func(collect, 0, width, height, 3, light), reread("hdr");
}
