// Turns the window's events into the player's actions, typing, and clicks on the menu.
#pragma once

#include "app/window/game.h"

void input_start(Game *game);
void input_stop(Game *game);

// Handles every event that has arrived. Events are used, not the keyboard's state, so that a tap
// shorter than a frame counts.
void input_poll(Game *game, float seconds);

// Leave the menu for play, and open a screen or the menu.
void input_resume(Game *game);
void input_show_screen(Game *game, Screen screen);
void input_show_menu(Game *game);

// Tells a world that has just been loaded which actions are held.
void input_restate(Game *game);

// Where the pointer is, in the canvas's points.
vec2s input_pointer(const Game *game);

// The same for where an event says that it was.
vec2s input_point(const Game *game, int x, int y);

void input_pass_to_gui(const Game *game, Gui *gui, const SDL_Event *event);
