// Reads a sound's file, WAV or Ogg Vorbis, and says what is wrong with it. It needs no device, and
// any thread may call it.
#pragma once

#include <SDL_mixer.h>

#include "config/assets.h"
#include "config/report.h"

enum { SAMPLE_RATE = 44100, MAX_SOUND_MIB = 64, MAX_SOUND_MINUTES = 10 };

// A sound as the device plays it: left and right, at SAMPLE_RATE.
typedef int16_t SoundFrame[2];

// Takes over frames that came from SDL_malloc. Release it with Mix_FreeChunk.
Mix_Chunk *sound_of_frames(SoundFrame *frames, int count);

// Null if the file has errors.
Mix_Chunk *sound_file_load(const Asset *file, Report *report);

// Only reports.
void sound_file_check(const Asset *file, Report *report);
