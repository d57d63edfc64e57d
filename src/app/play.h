/* A game on the screen: a playthrough, whoever is playing it, and its effects. */
#ifndef APP_PLAY_H
#define APP_PLAY_H

#include "app/effects.h"
#include "app/seats.h"
#include "app/viewer.h"
#include "save/progress.h"
#include "sim/feats.h"
#include "sim/timeline.h"

/* What to play, and who plays it. */
typedef struct {
    const Game *game;
    Setup setup;
    Pilot pilots[MAX_PLAYERS];
    bool is_rehearsal; /* an author is trying the level in the editor: it is never suspended */
    bool is_replay;    /* then the replay plays, and not the pilots */
    Replay replay;
} PlayOrder;

typedef enum {
    FLOW_RUNNING,
    FLOW_HELD,
    FLOW_STEPPING,     /* one tick for each time it is asked for, then held */
    FLOW_TO_COLLISION, /* then held */
} Flow;

enum {
    MAX_CONTACT_MARKS = 64,
    CONTACT_MARK_TICKS = 20,
};

/* A collision lasts one tick. X-ray remembers it for long enough to be seen. */
typedef struct {
    Event event;
    int tick;
} ContactMark;

/* Starts as {0}. */
typedef struct {
    Playthrough run;
    Effects effects;
    Seats seats;
    bool is_ready[MAX_PLAYERS]; /* for a match to start */
    TextBuffer level_file; /* a copy of the player's own level or pack, if that is being played */
    bool is_rehearsal, is_replay;
    Replay replay;
    int diverged_tick; /* the first checkpoint at which the replay differed; 0 for none */
    int over_ticks;    /* since the game ended */
    Timeline timeline;
    Viewer viewer;
    bool is_step_repeated; /* the latest step back came from a key that is being held */
    Flow flow;
    int steps_due; /* under FLOW_STEPPING */
    bool slow_motion;
    bool assisted;       /* held, stepped, rewound or slowed, so it earns nothing more */
    int slowest_speed;   /* of the game speeds that it has been played at */
    bool had_full_guide; /* at any time, which marks its score */
    bool recorded;       /* its result has gone to the store */
    Record record;       /* that result */
    bool is_best;        /* ... and whether the store kept its score */
    bool is_named;       /* ... and whether the player has been asked whose it is */
    int paused_tick;     /* of the latest pause */
    int brief_spells;    /* of play between pauses, in a row */
    int stars_kept;      /* the most that have gone to the store while it was being played */
    int edition;         /* of the mode, which its levels belong to */
    bool is_seed_given;  /* by the player, so starting again keeps it */
    Date begun_on;       /* or resumed on */
    int score_to_beat;   /* the best when it began; 0 for none */
    int beaten_ticks;    /* for which its score has been above that */
    Feats feats;
    ContactMark contacts[MAX_CONTACT_MARKS];
    int next_contact;
} Play;

/* With this kind of bot in every seat. */
PlayOrder play_order_for_bots(const Game *game, Setup setup, BotKind kind);

/* An order to watch a replay's text. On success the order owns a replay: hand it to play_open. */
bool play_order_from_replay(Text file, PlayOrder *order, Problem *problem);

/* Takes over the order's replay. On failure, whatever was being played goes on. */
bool play_open(Play *play, PlayOrder order, Problem *problem);

/* The same with a playthrough that is open already, which it takes over. */
void play_adopt(Play *play, Playthrough run, PlayOrder order);
void play_close(Play *play);
void play_restart(Play *play);

/* What was chosen to start this game, without the seed, the date or the levels that it came to.
 * Good until the play is closed or opened again. */
Setup play_choices(const Play *play);

/* Call for every tick that the game is in view. X-ray shows all of a shot, whatever the guide. */
void play_note_guide(Play *play, Guide wanted, bool has_xray);

/* How many people are playing it. */
int play_people(const Play *play);

/* Won or lost, or at the end of its replay. */
bool play_is_over(const Play *play);

bool play_is_lesson(const Play *play);

/* People are playing it, and it is neither over nor held. */
bool play_is_live(const Play *play);

/* Whether starting again would cost a long run, a second player's game, or a score's name. */
bool play_has_stakes(const Play *play);

/* A high score that is still to be named. */
bool play_needs_name(const Play *play);

/* Pausing again and again is slow motion by another name. Returns true if this pause is the one
 * that marks the game as played at the slowest speed. */
bool play_count_pause(Play *play);

/* Runs one tick, unless the game is over or held. `input` is that of the people playing. */
void play_tick(Play *play, Input input, Sounds *sounds);

void play_set_flow(Play *play, Flow flow);
void play_set_slow_motion(Play *play, bool slow);

/* Only begins a seek, which play_seek_on carries out a tick at a time. That returns false if there
 * was none under way. */
void play_step_back(Play *play);
bool play_seek_on(Play *play);

/* How fast time should pass, as a percentage. */
int play_speed(const Play *play);

/* Says where a replay parted from its recording. Returns false if it did. */
bool play_check_replay(const Play *play, Problem *problem);

#endif
