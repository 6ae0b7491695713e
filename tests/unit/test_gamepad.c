// The game's input, from a pad that SDL makes up.
#include <string.h>

#include "app/window/input.h"
#include "runner/test.h"

typedef struct Bench {
    Rig rig;
    Announcer announcer;
    Session session;
    Screens screens;
    Display display; // which is never opened
    Input input;
    Requests requests;
    SDL_Joystick *pad;
} Bench;

static void frames(Bench *bench, int count)
{
    for (int i = 0; i < count; i++) {
        input_begin_frame(&bench->input);
        while (input_take(&bench->input, &bench->requests)) {
        }
        input_end_frame(&bench->input, TICK_SECONDS, &bench->requests);
        world_step(bench->rig.world);
    }
}

static void tilt(Bench *bench, SDL_GameControllerAxis axis, Sint16 amount, int count)
{
    SDL_JoystickSetVirtualAxis(bench->pad, axis, amount);
    frames(bench, count);
}

static void push(Bench *bench, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(bench->pad, button, (Uint8)down);
        frames(bench, 3);
    }
}

// The triggers of a made-up pad begin half pulled.
static SDL_Joystick *attach_pad(void)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    return pad;
}

static void plug_in(Bench *bench)
{
    *bench = (Bench){.rig = rig_start((RigDesc){0}),
                     .display.canvas = {.width = 960, .height = 720, .scale = 1}};
    assert_true(session_start(&bench->session, bench->rig.console, &bench->announcer, &(Options){0},
                              &(Error){0}));
    screens_start(&bench->screens, &bench->session, &(Launch){.options = &(Options){0}});
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    input_start(&bench->input, &bench->screens, &bench->display);
    bench->pad = attach_pad();
    frames(bench, 2);
}

static void unplug(Bench *bench)
{
    SDL_JoystickClose(bench->pad);
    input_stop(&bench->input);
    ARRAY_FREE(bench->requests);
    screens_free(&bench->screens);
    session_free(&bench->session);
    announcer_free(&bench->announcer);
    SDL_Quit();
    rig_stop(&bench->rig);
}

TEST(a_pad_walks_looks_swings_jumps_and_opens_things)
{
    Bench bench;
    plug_in(&bench);
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, 60);
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, 3000, 30);
    run(&bench.rig,
        "expect player.z < 62\nexpect player.state == ground.idle\nset keys.stick_sensitivity 90");
    tilt(&bench, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX, 60);
    tilt(&bench, SDL_CONTROLLER_AXIS_RIGHTX, 0, 5);
    CHECK_NEAR(GET(bench.rig.world, Body, first_player(bench.rig.world))->yaw, 90, 3);
    tilt(&bench, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX, 3);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    run(&bench.rig, "expect player.action == attack.1\nexpect player.state == air.jump");
    push(&bench, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(bench.screens.open, SCREEN_PACK);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    push(&bench, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(screens_focus(&bench.screens), FOCUS_MENU);
    unplug(&bench);
}

static void pull_trigger(Bench *bench)
{
    tilt(bench, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX, 3);
    tilt(bench, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN, 3);
}

static void press_key(Bench *bench, SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
    frames(bench, 3);
}

static const char *choice_of(const Bench *bench)
{
    const World *world = bench->rig.world;
    const KindId choice = GET(world, Builder, first_player(world))->choice;
    return choice == NO_SECTION ? "none" : config_name(world->config, choice);
}

TEST(a_pad_chooses_builds_picks_undoes_and_puts_away)
{
    Bench bench;
    plug_in(&bench);
    run(&bench.rig, "give log 4\ntp 20.5 20.5\nlook 0 -30");
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(bench.screens.open, SCREEN_BUILD);
    push(&bench, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(bench.screens.build.category, CATEGORY_FLOORS);
    push(&bench, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(choice_of(&bench), "wall");
    pull_trigger(&bench);
    push(&bench, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_string_equal(choice_of(&bench), "door");
    push(&bench, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    assert_string_equal(choice_of(&bench), "wall");
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(GET(bench.rig.world, Player, first_player(bench.rig.world))->quarter_turns, 1);
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    run(&bench.rig, "expect count.wall == 0\nexpect player.inventory.log == 4");
    push(&bench, SDL_CONTROLLER_BUTTON_Y);
    assert_true(bench.screens.open == SCREEN_BUILD && bench.screens.build.place == 1);
    push(&bench, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(bench.screens.open, SCREEN_PACK);
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(bench.screens.open, SCREEN_BUILD);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    push(&bench, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(choice_of(&bench), "none");
    assert_int_equal(screens_focus(&bench.screens), FOCUS_PLAY);
    unplug(&bench);
}

TEST(the_pad_that_was_used_last_plays_and_one_can_be_swapped_for_another)
{
    Bench bench;
    plug_in(&bench);
    SDL_Joystick *first = bench.pad;
    SDL_Joystick *second = attach_pad();
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, 10);
    bench.pad = second;
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTX, 2000, 5); // it only drifts
    run(&bench.rig, "expect player.state == ground.walk\nset keys.stick_sensitivity 90");
    tilt(&bench, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX, 60);
    tilt(&bench, SDL_CONTROLLER_AXIS_RIGHTX, 0, 5);
    run(&bench.rig, "expect player.state == ground.idle\nexpect player.yaw > 85");
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, 10);
    run(&bench.rig, "expect player.state == ground.walk");

    SDL_JoystickClose(second);
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    frames(&bench, 30);
    run(&bench.rig, "expect player.state == ground.idle");
    bench.pad = first;
    push(&bench, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(bench.screens.open, SCREEN_PACK);
    unplug(&bench);
}

// By the left stick, a little at a time.
static void point_at_slot(Bench *bench, int slot)
{
    const UiContext ui = display_ui(&bench->display, bench->rig.game);
    PackScreen *screen = &bench->screens.pack.screen;
    Vec2 goal = {0, 0};
    for (int y = 0; y < 720; y += 4)
        for (int x = 0; x < 960 && vec2_is_zero(goal); x += 4) {
            const Spot spot = pack_screen_spot(&ui, screen, (vec2s){{(float)x, (float)y}});
            goal = spot.type == SPOT_SLOT && spot.index == slot ? box_middle(spot.box) : goal;
        }
    for (int frame = 0; frame < 200; frame++) {
        const vec2s at = display_pointer(&bench->display);
        const Vec2 way = vec2_sub(goal, (Vec2){at.x, at.y});
        const Vec2 push = vec2_scale(vec2_unit(way), vec2_length(way) > 10 ? 20000 : 0);
        SDL_JoystickSetVirtualAxis(bench->pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)push.x);
        tilt(bench, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)push.z, 1);
    }
}

TEST(a_pad_moves_a_stack_in_the_pack_with_a_pointer_of_its_own)
{
    Bench bench;
    plug_in(&bench);
    push(&bench, SDL_CONTROLLER_BUTTON_Y);
    point_at_slot(&bench, 0);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    point_at_slot(&bench, 5);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    const Inventory *pack = GET(bench.rig.world, Inventory, first_player(bench.rig.world));
    assert_true(pack->counts[0] == 0 && pack->counts[5] == 1);
    SDL_Point mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    assert_true(mouse.x == 0 && mouse.y == 0);

    SDL_Event motion = {.motion = {.type = SDL_MOUSEMOTION, .xrel = 1}};
    screens_open_menu(&bench.screens);
    SDL_PushEvent(&motion); // as unlocking the mouse does
    frames(&bench, 2);
    assert_true(bench.display.pointer.is_pads && !bench.screens.menu.gui.moved);
    SDL_PushEvent(&motion);
    frames(&bench, 1);
    assert_false(bench.display.pointer.is_pads);
    unplug(&bench);
}

TEST(a_shared_button_does_only_one_thing)
{
    Bench bench;
    plug_in(&bench);
    const Player *player = GET(bench.rig.world, Player, first_player(bench.rig.world));
    run(&bench.rig, "set world.mode creative\ntp 20.5 20.5\nlook 0 -30\nbuild wall");
    pull_trigger(&bench);
    push(&bench, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    assert_false(player->noclip);
    push(&bench, SDL_CONTROLLER_BUTTON_START);
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    run(&bench.rig, "expect count.wall == 1\nexpect count.pickaxe == 1");
    push(&bench, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    assert_true(player->noclip);
    assert_string_equal(choice_of(&bench), "none");
    unplug(&bench);
}

TEST(a_key_that_a_player_has_given_to_something_else_does_not_build_too)
{
    Bench bench;
    plug_in(&bench);
    run(&bench.rig,
        "give log\ntp 20.5 20.5\nlook 0 -30\nbuild wall\ntap attack\nwait 0.1\nbuild none\n"
        "set keys.jump z\nset keys.journal b\nbind g \"give stone\"");
    press_key(&bench, SDL_SCANCODE_G);
    assert_string_equal(choice_of(&bench), "none");
    press_key(&bench, SDL_SCANCODE_Z);
    run(&bench.rig, "expect count.wall == 1\nexpect player.state == air.jump");
    press_key(&bench, SDL_SCANCODE_B);
    assert_int_equal(bench.screens.open, SCREEN_JOURNAL);
    assert_string_equal(button_prompt(config_keys(bench.rig.world->config), ACTION_UNDO),
                        "Pad Down");
    unplug(&bench);
}

TEST(a_sign_takes_as_many_whole_letters_as_fit_and_a_pad_closes_it)
{
    Bench bench;
    plug_in(&bench);
    run(&bench.rig, "spawn signpost ahead 2 as s\nlook at s");
    push(&bench, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(bench.screens.open, SCREEN_SIGN);
    for (int i = 0; i < SIGN_SIZE; i++)
        sign_panel_handle(&bench.screens.sign, &(InputEvent){.type = INPUT_TEXT, .text = "\uC9D1"});
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(bench.screens.open, SCREEN_NONE);
    const Writing *writing = GET(bench.rig.world, Writing, named(&bench.rig, "s"));
    assert_int_equal(strlen(writing->text), (SIGN_SIZE - 1) / 3 * 3);
    push(&bench, SDL_CONTROLLER_BUTTON_X);
    assert_string_equal(bench.screens.sign.edit.text.bytes, writing->text);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(bench.screens.open, SCREEN_NONE);
    unplug(&bench);
}

TEST(running_and_crouching_are_held_or_toggled)
{
    Bench bench;
    plug_in(&bench);
    tilt(&bench, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, 3);
    push(&bench, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    run(&bench.rig,
        "expect player.state == ground.walk\nset keys.toggle_run on\nset keys.toggle_crouch on");
    push(&bench, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    run(&bench.rig, "expect player.state == ground.run");
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    run(&bench.rig, "expect player.state == ground.crouch");
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    push(&bench, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    run(&bench.rig, "expect player.state == ground.walk");
    unplug(&bench);
}

TEST(a_pad_opens_works_and_closes_a_golems_panel_and_the_journal)
{
    Bench bench;
    plug_in(&bench);
    run(&bench.rig, "spawn bound_golem ahead 2 as g with owner=player\nwait 2\nlook at g");
    push(&bench, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(bench.screens.open, SCREEN_COMPANION);
    Gui *gui = &bench.screens.companion.gui;
    gui->count = 3; // as drawing it would
    push(&bench, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    assert_true(gui->focus == 1 && gui->activated);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(bench.screens.open, SCREEN_NONE);
    push(&bench, SDL_CONTROLLER_BUTTON_BACK);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(bench.screens.open, SCREEN_JOURNAL);
    push(&bench, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(bench.screens.open, SCREEN_NONE);
    unplug(&bench);
}

TEST(a_pad_blocks_and_from_a_block_strikes_heavily_and_dodges)
{
    Bench bench;
    plug_in(&bench);
    tilt(&bench, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX, 3);
    run(&bench.rig, "expect player.action == block");
    pull_trigger(&bench);
    run(&bench.rig, "expect player.action == attack.heavy");
    frames(&bench, 90);
    push(&bench, SDL_CONTROLLER_BUTTON_A);
    run(&bench.rig, "expect player.action == dodge\nexpect player.state != air.jump");
    unplug(&bench);
}

TEST(the_button_that_blocks_opens_a_door_only_in_peace)
{
    Bench bench;
    plug_in(&bench);
    run(&bench.rig, "god on\nspawn door ahead 2 as d\nlook at d");
    tilt(&bench, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX, 3);
    tilt(&bench, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN, 30);
    run(&bench.rig, "expect d.open == true\nlook 180\nspawn golem ahead 3\nlook at d\nwait 1");
    tilt(&bench, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX, 3);
    run(&bench.rig, "expect player.action == block\nexpect d.open == true");
    unplug(&bench);
}

// Flies photo mode's camera with the stick, and returns how far from the player it has come.
static float fly_for(Bench *bench, int seconds)
{
    const World *world = bench->rig.world;
    tilt(bench, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, 3);
    for (int i = 0; i < 10 * seconds; i++)
        screens_move_cameras(&bench->screens, &(View){0}, 0.1f);
    tilt(bench, SDL_CONTROLLER_AXIS_LEFTY, 0, 3);
    return glms_vec3_distance(bench->screens.photo.flight.camera.eye,
                              eye_of(world, first_player(world)));
}

TEST(a_pad_takes_photos_and_in_survival_sees_no_further_than_the_player)
{
    Bench bench;
    plug_in(&bench);
    const Vec2 start = place_of(&bench.rig, "player");
    push(&bench, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    assert_int_equal(bench.screens.open, SCREEN_PHOTO);
    assert_false(session_time_flows(&bench.session));
    CHECK_NEAR(fly_for(&bench, 10), PHOTO_LEASH, 0.01);
    run(&bench.rig, "fill wall 60 59 68 59");
    assert_true(fly_for(&bench, 1) < 5);
    run(&bench.rig, "gamemode creative");
    assert_true(fly_for(&bench, 5) > 2 * PHOTO_LEASH);
    push(&bench, SDL_CONTROLLER_BUTTON_X);
    assert_true(session_time_flows(&bench.session));
    pull_trigger(&bench);
    assert_int_equal(bench.requests.items[0].type, REQUEST_SCREENSHOT);
    push(&bench, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(screens_focus(&bench.screens), FOCUS_PLAY);
    assert_true(vec2_distance(start, place_of(&bench.rig, "player")) == 0);
    unplug(&bench);
}

TEST(photo_mode_leaves_its_key_to_whatever_the_player_has_given_it)
{
    Bench bench;
    plug_in(&bench);
    run(&bench.rig, "set keys.journal p");
    press_key(&bench, SDL_SCANCODE_P);
    assert_int_equal(bench.screens.open, SCREEN_JOURNAL);
    press_key(&bench, SDL_SCANCODE_P);
    run(&bench.rig, "reset keys.journal");
    press_key(&bench, SDL_SCANCODE_P);
    assert_int_equal(bench.screens.open, SCREEN_PHOTO);
    press_key(&bench, SDL_SCANCODE_P);
    run(&bench.rig, "bind p hash");
    press_key(&bench, SDL_SCANCODE_P);
    assert_int_equal(bench.screens.open, SCREEN_NONE);
    unplug(&bench);
}
