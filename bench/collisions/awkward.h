/* Times the scenes that suit the tracker and the grid least. */
#ifndef BENCH_AWKWARD_H
#define BENCH_AWKWARD_H

/* Stops the program if the tracker and the grid find different numbers of pairs. */
void awkward_print(void);

#endif
