#include "app/window/photo.h"

#include "sim/read_player.h"
#include "terrain/ray.h"

#define ZOOM_STEP 1.16f
#define WIDEST_VIEW 120.0f // degrees
#define ZOOM_RATE 10.0f    // per second, as is the next
#define FOLLOW_RATE 3.5f
#define HOURS_A_SECOND 2.5f
#define LEASHED_HOURS 1.5f // enough to find the light, and too few to see through the night
#define FLASH_TIME 0.35f
#define LEASHED_PACE 0.45f
#define WALL_CLEARANCE 0.25f
#define LONGEST_STEP 0.25f // seconds

enum { FEWEST_STEPS = -3, MOST_STEPS = 12 };

static const ActionSet flying_actions = ACTION_BIT(ACTION_FORWARD) | ACTION_BIT(ACTION_BACK) |
                                        ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_RIGHT) |
                                        ACTION_BIT(ACTION_JUMP) | ACTION_BIT(ACTION_CROUCH);

static int hour_way(ActionSet actions, Button button)
{
    return (actions & ACTION_BIT(ACTION_TURN_RIGHT) || button == PAD_BUTTON(DPAD_RIGHT)) -
           (actions & ACTION_BIT(ACTION_TURN_LEFT) || button == PAD_BUTTON(DPAD_LEFT));
}

static PhotoRequest request_of(ActionSet actions, Button button)
{
    const bool flies_on_pad = button >= FIRST_PAD_BUTTON && actions & ACTION_BIT(ACTION_FLY);
    if (actions & (ACTION_BIT(ACTION_ATTACK) | ACTION_BIT(ACTION_SCREENSHOT)))
        return PHOTO_TAKE;
    if (actions & ACTION_BIT(ACTION_USE))
        return PHOTO_TOGGLE_TIME;
    return actions & ACTION_BIT(ACTION_PHOTO) || flies_on_pad ? PHOTO_LEAVE : PHOTO_NOTHING;
}

PhotoRequest photo_handle(Photo *photo, const KeySettings *keys, Button button, bool down)
{
    const ActionSet actions = button_actions(keys, button);
    const int way = hour_way(actions, button);
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        if (actions & ACTION_BIT(action))
            free_camera_steer(&photo->flight, action, down);
    if (way != 0 && (down || way == photo->hour_drift))
        photo->hour_drift = down ? way : 0;
    if (!down)
        return PHOTO_NOTHING;
    photo->hides_help ^= (actions & ACTION_BIT(ACTION_SKIP_HINT)) != 0;
    photo_zoom(photo, 2 * ((actions & ACTION_BIT(ACTION_NEXT_SLOT)) != 0) -
                          2 * ((actions & ACTION_BIT(ACTION_PREVIOUS_SLOT)) != 0));
    return request_of(actions, button);
}

void photo_zoom(Photo *photo, int steps)
{
    photo->zoom_steps = clamp_int(photo->zoom_steps + steps, FEWEST_STEPS, MOST_STEPS);
}

static float magnification(const Photo *photo)
{
    return powf(ZOOM_STEP, photo->zoom);
}

void photo_turn(Photo *photo, Orbit *orbit, float yaw, float pitch)
{
    if (orbit->subject.id) {
        orbit->yaw = angle_wrap(orbit->yaw + yaw);
        orbit->pitch = clamp(orbit->pitch + pitch, -85, 10);
    } else {
        free_camera_turn(&photo->flight, yaw / magnification(photo), pitch / magnification(photo));
    }
}

// What it looks at trails the subject, whose every swerve would otherwise jerk the picture.
static void follow(Photo *photo, Orbit orbit, const World *world, float seconds)
{
    const vec3s subject = middle_of(world, orbit.subject);
    photo->focus = photo->is_placed
                       ? glms_vec3_lerp(subject, photo->focus, expf(-FOLLOW_RATE * seconds))
                       : subject;
    photo->flight.camera = orbit_camera_on(orbit, world->terrain, photo->focus);
}

static void keep_on_leash(Camera *camera, const World *world, Entity player)
{
    const vec3s eye = eye_of(world, player);
    const vec3s offset = glms_vec3_sub(camera->eye, eye);
    const vec3s way = glms_vec3_normalize(offset);
    const float wanted = min_float(glms_vec3_norm(offset), PHOTO_LEASH) + WALL_CLEARANCE;
    const RayHit hit =
        ray_cast(world->terrain, eye, glms_vec3_add(eye, glms_vec3_scale(way, wanted)));
    camera->eye = glms_vec3_add(
        eye, glms_vec3_scale(way, positive_part(hit.share * wanted - WALL_CLEARANCE)));
}

void photo_update(Photo *photo, Orbit *orbit, const PhotoStep *step)
{
    const float seconds = min_float(step->seconds, LONGEST_STEP);
    photo->zoom = mix((float)photo->zoom_steps, photo->zoom, expf(-ZOOM_RATE * seconds));
    photo->hours = fmodf(photo->hours + HOURS_A_SECOND * seconds * (float)photo->hour_drift, 24);
    if (step->is_leashed)
        photo->hours = clamp(photo->hours, -LEASHED_HOURS, LEASHED_HOURS);
    photo->flash = positive_part(photo->flash - seconds / FLASH_TIME);
    if (!photo->is_placed)
        photo->flight.camera = step->last_view;
    if (!ecs_exists(&step->world->ecs, orbit->subject) || photo->flight.steering & flying_actions)
        orbit->subject = NOBODY;
    if (orbit->subject.id) {
        follow(photo, *orbit, step->world, seconds);
    } else {
        free_camera_fly(&photo->flight, step->world->terrain,
                        seconds * (step->is_leashed ? LEASHED_PACE : 1));
        if (step->is_leashed)
            keep_on_leash(&photo->flight.camera, step->world, step->player);
    }
    photo->is_placed = true;
}

float photo_field_of_view(const Photo *photo, float usual)
{
    return photo->zoom == 0 ? usual : min_float(usual / magnification(photo), WIDEST_VIEW);
}

int photo_clock(const Photo *photo, const World *world)
{
    return (world->time.clock + DAY + (int)(photo->hours * HOUR)) % DAY;
}
