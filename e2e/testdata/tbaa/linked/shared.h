typedef struct { int x, y; } point;
struct shape { long id; point corner; float *weights; int sides[4]; };

extern int total;

void set_y(point *p, int y);
void set_int(int *p, int value);
void reshape(struct shape *s, float *weights);
void set_total(int value);
int count_calls(void);
