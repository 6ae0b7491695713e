// What a species' config says about how its model is read.
#pragma once

#include "config/kind.h"

// A plain value; all zero says nothing.
typedef struct ModelOptions {
    float turn;            // in degrees, to its right
    char clips[TEXT_SIZE]; // such as "walk Trot, attack Bite"
} ModelOptions;

ModelOptions model_options_of(const Kind *kind);
bool model_options_equal(const ModelOptions *a, const ModelOptions *b);
