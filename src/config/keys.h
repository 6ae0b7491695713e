// The named actions that input arrives as, and the names of the keys that they can be bound to.
#pragma once

// Each action with its help. Those up to `respawn` reach the player; the rest belong to the window.
#define ACTIONS(X)                                                                                 \
    X(FORWARD, forward, "Walk forwards")                                                           \
    X(BACK, back, "Walk backwards")                                                                \
    X(LEFT, left, "Step to the left")                                                              \
    X(RIGHT, right, "Step to the right")                                                           \
    X(RUN, run, "Run while held")                                                                  \
    X(CROUCH, crouch, "Crouch while held")                                                         \
    X(JUMP, jump, "Jump")                                                                          \
    X(ATTACK, attack, "Swing the tool in hand, or build")                                          \
    X(USE, use, "Use what is under the crosshair, or else what is in hand")                        \
    X(HEAVY, heavy, "Strike a slow, heavy blow that staggers; so does attack while blocking")      \
    X(BLOCK, block, "Block with the tool in hand while held; just in time, it parries")            \
    X(DODGE, dodge, "Dodge the way you are going, or backwards; so does jump while blocking")      \
    X(TURN_LEFT, turn_left, "Turn left")                                                           \
    X(TURN_RIGHT, turn_right, "Turn right")                                                        \
    X(DROP, drop, "Drop one of what is in hand")                                                   \
    X(ROTATE, rotate, "Turn what is about to be built")                                            \
    X(DISMANTLE, dismantle, "Take back the building under the crosshair")                          \
    X(FLY, fly, "In creative mode, take off or land")                                              \
    X(PICK, pick, "Build more of the piece under the crosshair")                                   \
    X(UNDO, undo, "Take back what was last built, with all that it cost")                          \
    X(SLOT_1, slot_1, "Hold what is in quick slot 1")                                              \
    X(SLOT_2, slot_2, "Hold what is in quick slot 2")                                              \
    X(SLOT_3, slot_3, "Hold what is in quick slot 3")                                              \
    X(SLOT_4, slot_4, "Hold what is in quick slot 4")                                              \
    X(SLOT_5, slot_5, "Hold what is in quick slot 5")                                              \
    X(SLOT_6, slot_6, "Hold what is in quick slot 6")                                              \
    X(SLOT_7, slot_7, "Hold what is in quick slot 7")                                              \
    X(SLOT_8, slot_8, "Hold what is in quick slot 8")                                              \
    X(RESPAWN, respawn, "Come back to life")                                                       \
    X(NEXT_SLOT, next_slot, "Hold what is in the next quick slot")                                 \
    X(PREVIOUS_SLOT, previous_slot, "Hold what is in the one before")                              \
    X(PACK, pack, "Open or close the pack and the recipe book")                                    \
    X(MAP, map, "Open or close the map")                                                           \
    X(BUILD, build, "Open or close the build menu")                                                \
    X(JOURNAL, journal, "Open or close the field journal")                                         \
    X(SKIP_HINT, skip_hint, "Show the next hint")                                                  \
    X(CONSOLE, console, "Open or close the console")                                               \
    X(GIZMOS, gizmos, "Show or hide what creatures sense and plan")                                \
    X(LAB, lab, "Open or close the creature lab")                                                  \
    X(QUICK_SAVE, quick_save, "Save to the world's quick save")                                    \
    X(QUICK_LOAD, quick_load, "Go back to the quick save")                                         \
    X(SCREENSHOT, screenshot, "Save a picture in the screenshots folder")                          \
    X(PHOTO, photo, "Enter or leave photo mode; a key that another action has is left to that")    \
    X(CHAT, chat,                                                                                  \
      "In a shared world, type to the others; a key that another action has is left to that")      \
    X(PING, ping,                                                                                  \
      "In a shared world, point out a place; a key that another action has is left to that")

#define AS_ENUM(NAME, name, help) ACTION_##NAME,
typedef enum Action { ACTIONS(AS_ENUM) ACTION_COUNT } Action;
#undef AS_ENUM

enum { PLAYER_ACTION_COUNT = ACTION_RESPAWN + 1 };

// This and those after it are newer than some players' configs, so they give up any key that
// another action has.
enum { FIRST_YIELDING_ACTION = ACTION_PHOTO };

// Null-terminated, in the order of Action.
extern const char *const action_names[];

// Null-terminated. A key is named for what it types on a US keyboard, and bound by position.
extern const char *const key_names[];
