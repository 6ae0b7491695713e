// Reads a sound's file, and says what is wrong with it.
#pragma once

#include <SDL_mixer.h>

#include "config/assets.h"
#include "config/report.h"

enum { SAMPLE_RATE = 44100, MAX_SOUND_MIB = 64, MAX_SOUND_MINUTES = 10 };

// Needs the device open, and any thread may call it. Null if the file has errors.
Mix_Chunk *sound_file_load(const Asset *file, Report *report);

// The same findings, with or without a device.
void sound_file_check(const Asset *file, Report *report);
