// The lab's camera, which photo mode flies too. It stays at the player's eye until the walking keys
// or the mouse fly it away.
#pragma once

#include "config/tunables.h"
#include "render/view.h"

// All zero is at the player's eye.
typedef struct FreeCamera {
    bool flying;
    Camera camera;
    uint32_t steering; // a bit for each Action that is held for it
} FreeCamera;

void free_camera_steer(FreeCamera *free_camera, Action action, bool held);

// By so many degrees to the right and up.
void free_camera_turn(FreeCamera *free_camera, float yaw, float pitch);

// Moves it as it is being steered.
void free_camera_fly(FreeCamera *free_camera, const Terrain *terrain, float seconds);

// Between frames, with the view that the last one had. Unless it `may_fly`, it goes back.
void free_camera_update(FreeCamera *free_camera, const View *view, bool may_fly, float seconds);
