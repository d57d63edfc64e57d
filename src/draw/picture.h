/* Names a strip in assets/images, and says how it is cut up. The pixels stay in `platform`. */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

typedef struct {
    const char *name; /* "bears/plain" is assets/images/bears/plain.png */
    int columns, rows;
    int width, height; /* of one frame, on the canvas; the file may be finer */
} Picture;

/* The frames of every bear's strip. */
typedef enum {
    FACE_HAPPY,
    FACE_STEP_LEFT,
    FACE_STEP_RIGHT,
    FACE_BLINK,
    FACE_BUMPED,
    FACE_HUNGRY,
    FACE_ALARMED,
    FACE_CHEERING,
} Face;

/* The pictures that more than one game uses. */
extern const Picture PICTURE_BEAR;
extern const Picture PICTURE_EXPLOSION;
extern const Picture PICTURE_STUFFING;
extern const Picture PICTURE_BUTTON;
extern const Picture PICTURE_SPARKLE;
extern const Picture PICTURE_SPARK;
extern const Picture PICTURE_GLOW;
extern const Picture PICTURE_PAW;  /* open, pressed */
extern const Picture PICTURE_STAR; /* not earned, earned */
extern const Picture PICTURE_BAT;  /* happy, bumped */
extern const Picture PICTURE_CHEESE;
extern const Picture PICTURE_TANGERINE; /* asleep, waking, glaring, glaring */

#endif
