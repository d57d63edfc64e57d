/* The events of Bread and Cheese, and how each looks and sounds. */
#ifndef GAMES_BREAD_CUES_H
#define GAMES_BREAD_CUES_H

#include "sim/events.h"

extern const EventKind BREAD_SERVE;
extern const EventKind BREAD_MUNCH;
extern const EventKind BREAD_YUCK;
extern const EventKind BREAD_MORE_TIME;
extern const EventKind BREAD_WIPED;
extern const EventKind BREAD_SPLIT;
extern const EventKind BREAD_STICK;
extern const EventKind BREAD_NAPKIN;
extern const EventKind BREAD_PEA;
extern const EventKind BREAD_SOFT;
extern const EventKind BREAD_FIZZ;
extern const EventKind BREAD_RETURN;
extern const EventKind BREAD_TOAST;
extern const EventKind BREAD_WALL;
extern const EventKind BREAD_CHINA;
extern const EventKind BREAD_BRUISE;
extern const EventKind BREAD_SPLAT;
extern const EventKind BREAD_KNOCK;
extern const EventKind BREAD_WOBBLE;
extern const EventKind BREAD_CRUNCH;
extern const EventKind BREAD_BLAST;
extern const EventKind BREAD_HEAL;
extern const EventKind BREAD_RISE;
extern const EventKind BREAD_STRAY;
extern const EventKind BREAD_GROWL;
extern const EventKind BREAD_ZEST;
extern const EventKind BREAD_NIP;
extern const EventKind BREAD_SIZZLE;
extern const EventKind BREAD_PEPPER_HIT;
extern const EventKind BREAD_BURNT;
extern const EventKind BREAD_DROPPED;
extern const EventKind BREAD_LOAF;
extern const EventKind BREAD_EXTRA_LIFE;
extern const EventKind BREAD_SPARE_LOAF;
extern const EventKind BREAD_CLEAR;
extern const EventKind BREAD_LAYOUT;

extern const EventKind BREAD_RAIDER_WARNS;
extern const EventKind BREAD_RAIDER_STRIKES;
extern const EventKind BREAD_RAIDER_BLOCKS;
extern const EventKind BREAD_RAIDER_HURT;
extern const EventKind BREAD_RAIDER_ANGERED;
extern const EventKind BREAD_RAIDER_BEATEN;
extern const EventKind BREAD_STRUCK;

#endif
