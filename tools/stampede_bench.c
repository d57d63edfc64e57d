/* Times whole ticks of Stampede, from one lit bear to the end of its wave: stampede_bench [BEARS]
 *
 * Each is run as the game runs it, with its recording, keyframes and effects. Then it steps back
 * through the wave's last seconds. The clock is this thread's CPU time, so other programs disturb
 * it little. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/play.h"
#include "core/array.h"
#include "games/bears/bears.h"
#include "games/bears/level.h"
#include "games/bears/rules.h"

enum {
    LONGEST_WAVE_TICKS = 300 * TICKS_PER_SECOND,
    STEPS_BACK = 3 * TICKS_PER_SECOND,
};

static const int CROWDS[] = {USUAL_CROWD, 100000, MAX_CROWD};

typedef struct {
    double start_ms;
    double tick_ms[LONGEST_WAVE_TICKS];
    double step_back_ms;  /* the mean */
    double worst_seek_ms; /* of the pieces that a seek is made in, between which input is heard */
    int ticks, peak_blasts, caught;
} Wave;

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void step_back(Play *play, Wave *wave)
{
    for (int step = 0; step < STEPS_BACK; step++) {
        play_step_back(play);
        for (bool is_seeking = true; is_seeking;) {
            const double before_ms = cpu_ms();
            is_seeking = play_seek_on(play);
            const double piece_ms = cpu_ms() - before_ms;
            wave->worst_seek_ms = fmax(wave->worst_seek_ms, piece_ms);
            wave->step_back_ms += piece_ms / STEPS_BACK;
        }
    }
}

static void run_wave(int crowd, Wave *wave)
{
    const PlayOrder order = {
        .game = &BEARS_GAME,
        .setup = {.mode = &BEARS_MODES[BEARS_STAMPEDE], .level = 1, .dial = crowd}};
    Play play = {0};
    Problem problem;
    const double opening_ms = cpu_ms();
    if (!play_open(&play, order, &problem)) {
        fprintf(stderr, "stampede_bench: %s\n", problem.cause);
        exit(EXIT_FAILURE);
    }
    *wave = (Wave){.start_ms = cpu_ms() - opening_ms};

    const Bears *const game = play.run.state;
    Input input = {.players = {{.pressed = button_bit(BUTTON_ACTION)}}};
    do {
        const double before_ms = cpu_ms();
        play_tick(&play, input, &(Sounds){0});
        wave->tick_ms[wave->ticks++] = cpu_ms() - before_ms;
        wave->peak_blasts = max_int(wave->peak_blasts, game->blast_count);
        input = (Input){0};
    } while (!bears_is_settled(game) && wave->ticks < LONGEST_WAVE_TICKS);
    wave->caught = game->caught;
    step_back(&play, wave);
    play_close(&play);
}

static int compare_times(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Of tick `first`, and every `stride`th after it. */
static double mean_ms(const Wave *wave, int first, int stride)
{
    double total_ms = 0.0;
    int count = 0;
    for (int tick = first; tick <= wave->ticks; tick += stride) {
        total_ms += wave->tick_ms[tick - 1];
        count++;
    }
    return total_ms / max_int(count, 1);
}

static void print_row(int crowd)
{
    static Wave wave;
    run_wave(crowd, &wave);
    printf("| %s | %.1f | %d | %.2f | %.2f | %.2f ", text_with_commas(crowd).text, wave.start_ms,
           wave.ticks, mean_ms(&wave, 1, 1), mean_ms(&wave, TICKS_PER_SECOND, TICKS_PER_SECOND),
           mean_ms(&wave, TICKS_PER_SECOND / 2, TICKS_PER_SECOND));
    qsort(wave.tick_ms, (size_t)wave.ticks, sizeof wave.tick_ms[0], compare_times);
    printf("| %.2f | %.2f | %.2f | %.2f | %d | %.1f%% |\n", wave.tick_ms[wave.ticks * 99 / 100],
           wave.tick_ms[wave.ticks - 1], wave.step_back_ms, wave.worst_seek_ms, wave.peak_blasts,
           100.0 * wave.caught / crowd);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    char *rest = NULL;
    const long asked = argc == 2 ? strtol(argv[1], &rest, 10) : 0;
    if (argc > 2 || (argc == 2 && (*rest != '\0' || asked < MIN_CROWD || asked > MAX_CROWD))) {
        fprintf(stderr, "usage: stampede_bench [BEARS], from %d to %d\n", MIN_CROWD, MAX_CROWD);
        return 2;
    }
    puts("| Bears | Start, ms | Ticks | Mean, ms | With a checkpoint, ms | With a keyframe, ms "
         "| p99, ms | Worst, ms | Step back, ms | Worst piece of it, ms | Peak blasts | Caught |");
    puts("|---|---|---|---|---|---|---|---|---|---|---|---|");
    if (asked > 0) {
        print_row((int)asked);
        return 0;
    }
    for (int i = 0; i < COUNT_OF(CROWDS); i++) {
        print_row(CROWDS[i]);
    }
    return 0;
}
