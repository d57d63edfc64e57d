#include "app/play_draw.h"

/* A game that has stopped has no next tick to move towards. */
static Look game_look(const Play *play, Look look)
{
    look.watching = play_people(play) == 0;
    const bool is_wound =
        play->timeline.is_seeking || play->viewer.is_dragging || play->viewer.held_way != 0;
    look.blend = play->over_ticks > 0 || play->flow == FLOW_HELD || is_wound ? 1.0f : look.blend;
    return look;
}

void play_draw_scene(const Play *play, Look look, bool shake, DrawList *list)
{
    const Playthrough *const run = &play->run;
    const Look for_game = game_look(play, look);
    list->view = playthrough_view(run, for_game.blend);
    if (shake) {
        list->view.offset = vec2_add(list->view.offset, play->effects.shake_offset);
    }
    run->game->draw(run->state, run->stage.data, &for_game, list);
    effects_draw(&play->effects, play->flow == FLOW_HELD ? &for_game : &look, list);
    list->view = view_whole_canvas();
}

void play_draw_panel(const Play *play, Look look, DrawList *list)
{
    const Look for_game = game_look(play, look);
    if (play->run.game->draw_panel != NULL) {
        play->run.game->draw_panel(play->run.state, play->run.stage.data, &for_game, list);
    }
}
