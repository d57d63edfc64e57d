/* Who made what, for the card of credits and for their roll. */
#ifndef APP_SCREENS_CREDITS_H
#define APP_SCREENS_CREDITS_H

typedef struct {
    const char *what, *who;
} Credit;

extern const Credit CREDITS[];
extern const int CREDIT_COUNT;

#endif
