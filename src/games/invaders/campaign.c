#include "games/invaders/campaign.h"

const Chapter INVADERS_CHAPTERS[CAMPAIGN_CHAPTERS] = {
    {"Under the Bed", .first = 1, .last = 6},     {"The Bathtub", .first = 7, .last = 12},
    {"The Toy Theatre", .first = 13, .last = 18}, {"The Railway", .first = 19, .last = 24},
    {"The Moon Mobile", .first = 25, .last = 30},
};
