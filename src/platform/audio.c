#include "platform/audio.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "platform/assets.h"
#include "platform/music.h"

enum {
    SAMPLE_RATE = 44100,
    SPEAKERS = 2,
    BUFFER_SAMPLES = 1024,
    VOICES = 16,
    EVERY_VOICE = -1,
    VOICES_PER_SOUND = 4,
    /* Voices are mixed this many times too quietly, so that their sum cannot clip. The limiter
     * then raises the mix as far as it safely can. */
    HEADROOM = 4,
    FULL_PERCENT = 100,
};

static const float LIMITER_CEILING = 0.85f * INT16_MAX;
static const float LIMITER_RECOVERY = 1.0f / 8000.0f; /* of the lost gain, each sample */

typedef struct {
    const char *name;
    int semitones;
    Mix_Chunk *chunk;
} Clip;

struct Audio {
    Clip *clips;
    size_t clip_count, clip_capacity;
    const char *voice_sounds[VOICES]; /* what each played last */
    uint64_t voice_starts[VOICES];    /* ... and when, counted in sounds */
    uint64_t sounds_started;
    Music music;
    float gain; /* the limiter's, used only on the audio thread */
};

static void limit(void *context, Uint8 *stream, int size)
{
    Audio *const audio = context;
    int16_t *const samples = (void *)stream;
    for (int i = 0; i < size / (int)sizeof *samples; i++) {
        const float loudness = fabsf((float)samples[i]);
        audio->gain += (HEADROOM - audio->gain) * LIMITER_RECOVERY;
        if (loudness * audio->gain > LIMITER_CEILING) {
            audio->gain = LIMITER_CEILING / loudness;
        }
        samples[i] = (int16_t)((float)samples[i] * audio->gain);
    }
}

Audio *audio_open(void)
{
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, SPEAKERS, BUFFER_SAMPLES, NULL, 0) != 0) {
        return NULL;
    }
    Audio *const audio = memory_new(1, sizeof *audio);
    audio->gain = HEADROOM;
    Mix_AllocateChannels(VOICES);
    Mix_SetPostMix(limit, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio == NULL) {
        return;
    }
    music_stop(&audio->music);
    for (size_t i = 0; i < audio->clip_count; i++) {
        Mix_FreeChunk(audio->clips[i].chunk);
    }
    Mix_CloseAudio();
    Mix_Quit();
    free(audio->clips);
    free(audio);
}

/* Playing a sound faster raises it. That also shortens it, so it fits in the same room. */
static Mix_Chunk *raised(const Mix_Chunk *plain, int semitones)
{
    const double speed = pow(2.0, semitones / 12.0);
    int16_t(*const frames)[SPEAKERS] = (void *)plain->abuf;
    int16_t(*const faster)[SPEAKERS] = SDL_malloc(plain->alen);
    const size_t count = plain->alen / sizeof *frames;
    size_t made = 0;
    for (; (size_t)((double)made * speed) + 1 < count; made++) {
        const double position = (double)made * speed;
        const size_t before = (size_t)position;
        for (int speaker = 0; speaker < SPEAKERS; speaker++) {
            faster[made][speaker] =
                (int16_t)lerp(frames[before][speaker], frames[before + 1][speaker],
                              (float)(position - (double)before));
        }
    }
    Mix_Chunk *const chunk = SDL_malloc(sizeof *chunk);
    *chunk = (Mix_Chunk){.allocated = 1, /* so Mix_FreeChunk frees the samples too */
                         .abuf = (Uint8 *)faster,
                         .alen = (Uint32)(made * sizeof *frames),
                         .volume = plain->volume};
    return chunk;
}

static Mix_Chunk *find_clip(const Audio *audio, const char *name, int semitones)
{
    for (size_t i = 0; i < audio->clip_count; i++) {
        const Clip clip = audio->clips[i];
        if (clip.semitones == semitones && strcmp(clip.name, name) == 0) {
            return clip.chunk;
        }
    }
    return NULL;
}

static Mix_Chunk *add_clip(Audio *audio, Clip clip)
{
    audio->clips =
        memory_grow(audio->clips, &audio->clip_capacity, audio->clip_count + 1, sizeof(Clip));
    audio->clips[audio->clip_count++] = clip;
    return clip.chunk;
}

/* A file is decoded once, however many pitches a chain plays it at. */
static Mix_Chunk *find_or_load(Audio *audio, Sound sound, Problem *problem)
{
    if (find_clip(audio, sound.name, 0) == NULL) {
        const Path path = asset_path("sounds/%s.ogg", sound.name);
        Mix_Chunk *const chunk = Mix_LoadWAV(path.text);
        if (chunk == NULL) {
            problem_set(problem, 0, "%s: %s", path.text, SDL_GetError());
            return NULL;
        }
        add_clip(audio, (Clip){sound.name, 0, chunk});
    }
    const int semitones = max_int(sound.semitones, 0);
    Mix_Chunk *const kept = find_clip(audio, sound.name, semitones);
    if (kept != NULL) {
        return kept;
    }
    Mix_Chunk *const chunk = raised(find_clip(audio, sound.name, 0), semitones);
    return add_clip(audio, (Clip){sound.name, semitones, chunk});
}

/* A sound that already has its share of voices takes over its own oldest, so a long chain
 * never drowns the rest. Any other takes a free voice, or the oldest of all. */
static int choose_voice(const Audio *audio, const char *name)
{
    int free_voice = -1;
    int oldest = 0;
    int oldest_alike = -1;
    int alike = 0;
    for (int voice = 0; voice < VOICES; voice++) {
        const uint64_t start = audio->voice_starts[voice];
        oldest = start < audio->voice_starts[oldest] ? voice : oldest;
        if (!Mix_Playing(voice)) {
            free_voice = voice;
        } else if (strcmp(audio->voice_sounds[voice], name) == 0) {
            alike++;
            if (oldest_alike < 0 || start < audio->voice_starts[oldest_alike]) {
                oldest_alike = voice;
            }
        }
    }
    if (alike >= VOICES_PER_SOUND) {
        return oldest_alike;
    }
    return free_voice >= 0 ? free_voice : oldest;
}

static bool start_sound(Audio *audio, Sound sound, Problem *problem)
{
    if (!asset_has_arrived("sounds", sound.name, "ogg")) {
        return true;
    }
    Mix_Chunk *const chunk = find_or_load(audio, sound, problem);
    if (chunk == NULL) {
        return false;
    }
    const int voice = choose_voice(audio, sound.name);
    audio->voice_sounds[voice] = sound.name;
    audio->voice_starts[voice] = ++audio->sounds_started;
    Mix_HaltChannel(voice);
    Mix_SetPanning(voice, (Uint8)(255.0f * min_float(1.0f, 1.0f - sound.pan)),
                   (Uint8)(255.0f * min_float(1.0f, 1.0f + sound.pan)));
    Mix_PlayChannel(voice, chunk, 0);
    return true;
}

/* Rounds up, so that only 0 is silent. */
static int mixer_volume(int percent)
{
    return (percent * (MIX_MAX_VOLUME / HEADROOM) + FULL_PERCENT - 1) / FULL_PERCENT;
}

bool audio_play(Audio *audio, Output *output, Problem *problem)
{
    const Sounds sounds = output->sounds;
    output->sounds.count = 0;
    if (audio == NULL) {
        return true;
    }
    Mix_Volume(EVERY_VOICE, mixer_volume(output->effects_volume));
    for (int i = 0; i < sounds.count; i++) {
        if (!start_sound(audio, sounds.items[i], problem)) {
            return false;
        }
    }
    return music_follow(&audio->music, output->music, mixer_volume(output->music_volume), problem);
}
