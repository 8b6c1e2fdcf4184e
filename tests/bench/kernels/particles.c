#include "twin.h"

typedef struct {
    double position, speed;
    long bounces;
} Particle;

enum { COUNT = 2000 };
static Particle cloud[COUNT + 1];

static void move(Particle *p) {
    p->speed -= 0.01;
    p->position += p->speed;
    if (p->position < 0) {
        p->position = -p->position;
        p->speed = -p->speed;
        p->bounces++;
    }
}

int main(void) {
    long ticks = input(), total = 0;
    for (long i = 1; i <= COUNT; i++)
        cloud[i].position = (double)i;
    for (long tick = 1; tick <= ticks; tick++)
        for (long i = 1; i <= COUNT; i++)
            move(&cloud[i]);
    for (long i = 1; i <= COUNT; i++)
        total += cloud[i].bounces;
    printf("%ld\n", total);
}
