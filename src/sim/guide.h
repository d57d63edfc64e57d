/* How much of a shot's path is shown before it is fired.
 *
 * A level says how much it offers, and the player may ask for less. The guide is only drawn, so
 * no replay depends on it; but a score is marked if it had all of it. */
#ifndef SIM_GUIDE_H
#define SIM_GUIDE_H

/* Longest first, so the shorter of two is the greater. */
typedef enum {
    GUIDE_FULL,   /* every bounce, and where the shot ends */
    GUIDE_BOUNCE, /* a little way past the first bounce */
    GUIDE_SHORT,  /* only the way that it starts */
    GUIDE_COUNT,
} Guide;

Guide guide_shorter(Guide a, Guide b);

/* As levels and settings spell it. */
const char *guide_name(int guide);

#endif
