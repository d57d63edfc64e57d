#include "games/invaders/shields.h"

#include "collide/walk.h"
#include "core/array.h"
#include "core/scalar.h"

/* A toy castle is a block of bricks with these cut out of it. */
static const Box CUTS[] = {
    {24, 0, 48, 8},                 /* the sky between the towers */
    {8, 0, 8, 8},    {80, 0, 8, 8}, /* the towers' battlements */
    {24, 8, 6, 8},   {38, 8, 6, 8},   {52, 8, 6, 8},    {66, 8, 6, 8}, /* the wall's battlements */
    {10, 18, 4, 12}, {82, 18, 4, 12},                                  /* arrow slits */
    {42, 42, 12, 2}, {38, 44, 20, 4}, {36, 48, 24, 16},                /* the arched doorway */
};

static const Point OFF_CANVAS = {-1000, -1000};

static MaskRows rows_of(Shield *shield)
{
    return (MaskRows){SHIELD_WIDTH, SHIELD_HEIGHT, shield->words};
}

static Shield whole_castle(void)
{
    Shield castle = {0};
    chip_fill_box(rows_of(&castle), (Box){0, 0, SHIELD_WIDTH, SHIELD_HEIGHT});
    for (int cut = 0; cut < COUNT_OF(CUTS); cut++) {
        chip_box(rows_of(&castle), CUTS[cut]);
    }
    return castle;
}

void shields_build(Shield shields[SHIELD_COUNT], int count)
{
    const int pitch = SHIELD_PITCH * SHIELD_COUNT / max_int(count, 1);
    const int left = FIELD_MIDDLE - ((count - 1) * pitch + SHIELD_WIDTH) / 2;
    const Shield castle = whole_castle();
    for (int i = 0; i < count; i++) {
        shields[i] = castle;
        shields[i].position = (Point){left + i * pitch, SHIELD_TOP};
    }
    for (int i = count; i < SHIELD_COUNT; i++) {
        shields[i] = (Shield){.position = OFF_CANVAS};
    }
}

Box shield_bounds(const Shield *shield)
{
    return (Box){shield->position.x, shield->position.y, SHIELD_WIDTH, SHIELD_HEIGHT};
}

Mask shield_mask(const Shield *shield)
{
    return (Mask){SHIELD_WIDTH, SHIELD_HEIGHT, shield->words};
}

/* The lecture tests only where the missile is now, so a fast one skips cells. This walks its
 * whole path, and keeps the soonest hit in case that crosses two shields. */
ShieldHit shields_first_hit(const Shield shields[SHIELD_COUNT], Vec2 from, Vec2 to)
{
    ShieldHit first = {.found = false};
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Mask mask = shield_mask(&shields[i]);
        const Vec2 corner = point_to_vec2(shields[i].position);
        const WalkHit hit =
            walk_mask(&mask, vec2_subtract(from, corner), vec2_subtract(to, corner));
        if (hit.found && (!first.found || hit.time < first.time)) {
            const Vec2 middle = vec2_add(point_to_vec2(hit.pixel), (Vec2){0.5f, 0.5f});
            first = (ShieldHit){.found = true,
                                .shield = i,
                                .local = hit.pixel,
                                .position = vec2_add(corner, middle),
                                .time = hit.time};
        }
    }
    return first;
}

/* The lecture blanks one cell. One pixel would hardly show, so this clears a crater. */
int shield_chip_crater(Shield *shield, Point local, int radius)
{
    return chip_crater(rows_of(shield), local, radius);
}

int shields_blast(Shield shields[SHIELD_COUNT], Point center, int radius)
{
    int cleared = 0;
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Point corner = shields[i].position;
        cleared += shield_chip_crater(&shields[i],
                                      (Point){center.x - corner.x, center.y - corner.y}, radius);
    }
    return cleared;
}

int shields_trample(Shield shields[SHIELD_COUNT], Box box)
{
    int cleared = 0;
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Point corner = shields[i].position;
        cleared +=
            chip_box(rows_of(&shields[i]), (Box){box.x - corner.x, box.y - corner.y, box.w, box.h});
    }
    return cleared;
}
