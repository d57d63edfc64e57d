#include "platform/music.h"

#include <string.h>

#include "platform/assets.h"

enum {
    FADE_OUT_MS = 350,
    FADE_IN_MS = 120,
    LOOP_FOREVER = -1
};

void music_stop(Music *music)
{
    if (music->stream != NULL) {
        Mix_HaltMusic(); /* or freeing would wait for a fade to end */
        Mix_FreeMusic(music->stream);
    }
    music->stream = NULL;
    music->name = NULL;
}

static bool start(Music *music, const char *name, Problem *problem)
{
    const Path path = asset_path("music/%s.ogg", name);
    music->name = name;
    music->stream = Mix_LoadMUS(path.text);
    if (music->stream == NULL || Mix_FadeInMusic(music->stream, LOOP_FOREVER, FADE_IN_MS) != 0) {
        problem_set(problem, 0, "%s: %s", path.text, SDL_GetError());
        music_stop(music);
        return false;
    }
    return true;
}

bool music_follow(Music *music, const char *name, int mixer_volume, Problem *problem)
{
    /* The mixer would go on decoding a piece that nobody can hear. */
    if (mixer_volume == 0) {
        music_stop(music);
        return true;
    }
    /* Setting the volume upsets a fade, so it is set only when it changes. */
    if (mixer_volume != music->mixer_volume) {
        music->mixer_volume = mixer_volume;
        Mix_VolumeMusic(mixer_volume);
    }
    if (Mix_PlayingMusic()) {
        const bool wanted = name != NULL && strcmp(name, music->name) == 0;
        if (!wanted && Mix_FadingMusic() != MIX_FADING_OUT) {
            Mix_FadeOutMusic(FADE_OUT_MS);
        }
        return true;
    }
    music_stop(music);
    return name == NULL || !asset_has_arrived("music", name, "ogg") || start(music, name, problem);
}
