#include "render/hands/stance.h"

#include "render/geometry.h"
#include "render/hands/gesture.h"
#include "sim/read_player.h"

#define IMPACT_PAUSE 0.11f
#define HEAVY_IMPACT_PAUSE 0.2f
#define LOWERING_TIME 0.11f
#define RAISING_TIME 0.2f
#define CASTING_TIME 0.25f
#define STROKE_TIME 1.5f   // of a swimmer
#define CATCH_UP 11.0f     // per second
#define FURTHEST_LAG 14.0f // degrees

// Drawn back, and at the blow.
typedef struct Stroke {
    Hand raised, struck;
} Stroke;

enum { COMBO = 3 };

// How one sort of thing is carried and fought with.
typedef struct FightingStyle {
    Hand at_rest, on_guard;
    Stroke combo[COMBO], heavy;
} FightingStyle;

// Each Hand is x, y, z, pitch, yaw, roll and open.
// clang-format off
static const Hand out_of_sight = {0.34f, -0.72f, -0.42f, -20, 10, -20, 0.5f};
static const Hand on_palm = {0.37f, -0.29f, -0.66f, 20, 24, -78, 0.72f};
static const Hand taking_aim = {-0.08f, -0.2f, -0.92f, 9, -13, 16, 0};
static const Stroke casting = {{0.42f, -0.22f, -0.60f, 16, 20, -8, 0},
                               {0.20f, -0.17f, -0.90f, -30, 16, 6, 0}};

// The second of the combo is a backhand, the third overhead.
static const FightingStyle swung = {
    .at_rest = {0.43f, -0.32f, -0.72f, -13, 22, 1, 0},
    .on_guard = {0.17f, -0.23f, -0.68f, -6, 4, 76, 0},
    .combo = {{{0.52f, -0.13f, -0.62f, 30, 14, -16, 0}, {0.17f, -0.27f, -0.80f, -48, 20, 16, 0}},
              {{-0.02f, -0.20f, -0.60f, 14, -24, 50, 0}, {0.26f, -0.25f, -0.82f, -54, 6, 34, 0}},
              {{0.30f, 0.04f, -0.58f, 48, 14, 0, 0}, {0.13f, -0.28f, -0.82f, -54, 16, 8, 0}}},
    .heavy = {{0.36f, 0.05f, -0.62f, 36, 20, -16, 0}, {0.07f, -0.27f, -0.84f, -58, 18, 10, 0}}};

static const FightingStyle thrust = {
    .at_rest = {0.40f, -0.32f, -0.66f, -48, 12, 2, 0},
    .on_guard = {0.2f, -0.24f, -0.68f, -8, 4, 72, 0},
    .combo = {{{0.42f, -0.29f, -0.46f, -70, 12, 0, 0}, {0.19f, -0.20f, -0.92f, -76, 12, 0, 0}},
              {{0.36f, -0.36f, -0.48f, -62, 10, 0, 0}, {0.15f, -0.24f, -0.94f, -72, 10, 0, 0}},
              {{0.46f, -0.16f, -0.48f, -78, 16, 0, 0}, {0.18f, -0.15f, -0.98f, -82, 12, 0, 0}}},
    .heavy = {{0.36f, -0.27f, -0.42f, -70, 16, 0, 0}, {0.10f, -0.20f, -0.86f, -77, 10, 0, 0}}};

static const FightingStyle bare = {
    .at_rest = {0.37f, -0.27f, -0.66f, 34, 14, 92, -0.8f},
    .on_guard = {0.13f, -0.12f, -0.54f, 62, 26, 12, -1},
    .combo = {{{0.36f, -0.25f, -0.46f, 22, 10, 20, -1}, {0.08f, -0.11f, -0.84f, 12, 14, 78, -1}},
              {{0.36f, -0.25f, -0.46f, 22, 10, 20, -1}, {0.08f, -0.11f, -0.84f, 12, 14, 78, -1}},
              {{0.52f, -0.18f, -0.54f, 12, -4, 50, -1}, {0.02f, -0.10f, -0.76f, 8, 48, 84, -1}}},
    .heavy = {{0.40f, -0.36f, -0.50f, 4, 8, -30, -1}, {0.06f, -0.04f, -0.74f, 56, 20, -20, -1}}};

static const FightingStyle archery = {
    .at_rest = {0.42f, -0.30f, -0.80f, -14, 32, 14, 0},
    .on_guard = {0.06f, -0.18f, -0.68f, -6, 4, 72, 0}};

// A breaststroke: gathered, thrust ahead, swept out, and drawn in.
static const Hand breaststroke[] = {
    {0.12f, -0.36f, -0.50f, 36, 20, 60, 0.9f}, {0.11f, -0.20f, -0.78f, 30, 10, 84, 1},
    {0.42f, -0.23f, -0.72f, 28, -26, 112, 1},   {0.50f, -0.42f, -0.50f, 14, -10, 90, 0.9f}};
// clang-format on

// The wrist can be ahead of the arm, or behind it.
static Hand hand_mix_apart(Hand a, Hand b, float arm, float wrist)
{
    return (Hand){mix(a.x, b.x, arm),       mix(a.y, b.y, arm),
                  mix(a.z, b.z, arm),       mix(a.pitch, b.pitch, wrist),
                  mix(a.yaw, b.yaw, wrist), mix(a.roll, b.roll, wrist),
                  mix(a.open, b.open, arm)};
}

static Hand hand_mix(Hand a, Hand b, float share)
{
    return hand_mix_apart(a, b, share, share);
}

static float eased(float from, float to, float seconds)
{
    return seconds > 0 ? mix(to, from, expf(-CATCH_UP * seconds)) : to;
}

// While time stands still, a change of item is made at once. So is a swimmer's, for a blow.
static void change_item(HandMotion *hand_motion, const View *view, float seconds)
{
    const KindId wanted = held_by(view, view->player);
    if (hand_motion->swimming > 0.5f && gesture_is_swinging(view, view->player))
        seconds = 0;
    const float lowering =
        wanted == hand_motion->shown ? 0 : (1 - hand_motion->lowered) * LOWERING_TIME;
    if (seconds > 0 && seconds < lowering) {
        hand_motion->lowered += seconds / LOWERING_TIME;
        return;
    }
    const float from = wanted == hand_motion->shown ? hand_motion->lowered : 1;
    hand_motion->lowered =
        seconds > 0 ? positive_part(from - (seconds - lowering) / RAISING_TIME) : 0;
    hand_motion->shown = wanted;
}

void hand_motion_update(HandMotion *hand_motion, const View *view)
{
    const float seconds = hand_motion->has_begun ? view->seconds : 0;
    const StateId state = GET(view->world, Machine, view->player)->state;
    const Player *player = GET(view->world, Player, view->player);
    const bool is_idle = gesture_is_idle(view, view->player);
    change_item(hand_motion, view, seconds);
    hand_motion->swimming =
        eased(hand_motion->swimming, (float)(state == STATE_SWIM && is_idle), seconds);
    hand_motion->running =
        eased(hand_motion->running, (float)(state == STATE_GROUND_RUN && is_idle), seconds);
    hand_motion->yaw = view->yaw - eased(angle_between(hand_motion->yaw, view->yaw), 0, seconds);
    hand_motion->pitch = eased(hand_motion->pitch, view->pitch, seconds);
    hand_motion->rise = eased(hand_motion->rise, player->grounded ? 0 : player->rise, seconds);
    hand_motion->has_begun = true;
}

static const FightingStyle *fighting_style_of(Hold hold)
{
    return hold == HOLD_BOW ? &archery : hold == HOLD_POLE ? &thrust : &swung;
}

// A swing that lands sticks and shudders, or springs back off armour. One that misses follows
// through.
static Hand after_blow(const View *view, Stroke stroke, bool landed, float since)
{
    if (!landed) {
        const float past = 1 - expf(-22 * since);
        return hand_mix_apart(stroke.raised, stroke.struck, 1 + 0.3f * past, 1 + 0.22f * past);
    }
    const bool glanced = view_seconds_since_blow(view, &view->exchange.dealt, BLOW_GLANCING) <
                         since + 3 * TICK_SECONDS;
    const float rebound = glanced ? 0.45f * smooth_step(0, 0.06f, since) : 0;
    const float shudder = 0.045f * expf(-16 * since) * sinf(75 * since);
    return hand_mix_apart(stroke.raised, stroke.struck, 1 - rebound, 1 - rebound - shudder);
}

// Returns how far it is from rest. The head of the tool trails behind the hand, and whips over.
static float swing(const View *view, Stroke stroke, Hand *hand)
{
    const Player *player = GET(view->world, Player, view->player);
    const Kind *tool = config_kind(view->world->config, tool_in_hand(view->world, view->player));
    const bool is_heavy = player->action.state == STATE_HEAVY;
    const float windup = player_windup(view->world, view->player);
    const float time = view_seconds_since(view, player->action.entered);
    const float top = (is_heavy ? 0.8f : 0.58f) * windup;
    const float blow = windup + TICK_SECONDS;
    if (time < top) {
        const float lifted = smooth_step(0, is_heavy ? 0.6f * top : top, time);
        *hand = hand_mix_apart(*hand, stroke.raised, lifted, smooth_step(0, top, time));
        return lifted;
    }
    if (time < blow) {
        const float share = (time - top) / (blow - top);
        *hand = hand_mix_apart(stroke.raised, stroke.struck, share * sqrtf(share),
                               share * square(share));
        hand->z -= 0.06f * sinf(PI * share);
        return 1;
    }
    const bool landed = player->loud_at >= player->action.entered;
    const float over = blow + tool->weapon.live_time + tool->weapon.recovery_time + TICK_SECONDS;
    const float pause = !landed    ? tool->weapon.live_time / 2
                        : is_heavy ? HEAVY_IMPACT_PAUSE
                                   : IMPACT_PAUSE;
    const float back = smooth_step(min_float(blow + pause, over - TICK_SECONDS), over, time);
    *hand = hand_mix(after_blow(view, stroke, landed, time - blow), *hand, back);
    hand->y -= 0.04f * sinf(PI * back);
    return 1 - back;
}

// It comes up to the eye, and after the shot it springs forward and sinks.
static void shoot(const View *view, const Kind *bow, Hands *stance)
{
    const Swing *shot = GET(view->world, Swing, view->player);
    const float time = view_seconds_since(view, shot->started);
    const float recovery = bow->weapon.live_time + bow->weapon.recovery_time + TICK_SECONDS;
    const float lasts = GET(view->world, Player, view->player)->swing_time;
    const float recovered = shot->pending ? 0 : clamp(1 - (lasts - time) / recovery, 0, 1);
    const float windup = bow->weapon.windup_time + TICK_SECONDS;
    Hand aiming = taking_aim;
    aiming.z -= 0.07f * smooth_step(0, 0.15f, recovered);
    aiming.pitch -= 9 * smooth_step(0, 0.15f, recovered);
    stance->main = hand_mix(stance->main, aiming,
                            smooth_step(0, 0.6f * windup, time) * smooth_step(1, 0.3f, recovered));
    stance->support = smooth_step(0, 0.7f * windup, time) * smooth_step(0.9f, 0, recovered);
}

// Fists take turns, and one that has something in it leaves the fighting to the other.
static void fight(const View *view, Held held, Hands *stance)
{
    const StateId action = GET(view->world, Player, view->player)->action.state;
    const bool is_armed = held.kind && held.kind->role == ROLE_TOOL;
    const FightingStyle *style = is_armed ? fighting_style_of(held.hold) : &bare;
    const Stroke stroke =
        action == STATE_HEAVY ? style->heavy : style->combo[action - STATE_ATTACK_1];
    if (held.hold == HOLD_BOW) {
        shoot(view, held.kind, stance);
    } else if (is_armed) {
        const bool casts = move_of(view->world->config, held.kind) != NO_SECTION;
        const float share = swing(view, casts ? casting : stroke, &stance->main);
        stance->support = action == STATE_HEAVY && !casts ? smooth_step(0, 0.7f, share) : 0;
    } else if (held.hold != HOLD_NOTHING || action == STATE_ATTACK_1 + 1) {
        stance->main.y -= 0.06f * swing(view, stroke, &stance->off);
    } else {
        stance->off = hand_mix(stance->off, bare.at_rest, swing(view, stroke, &stance->main));
    }
}

// A blocked blow drives it back, and a parry throws it out.
static Hand braced(const View *view, Hand hand)
{
    const float blocked =
        expf(-12 * view_seconds_since_blow(view, &view->exchange.taken, BLOW_BLOCKED));
    const float parried =
        expf(-7 * view_seconds_since_blow(view, &view->exchange.taken, BLOW_PARRIED));
    hand.z += 0.13f * blocked - 0.12f * parried;
    hand.y += 0.09f * parried - 0.04f * blocked;
    hand.x += 0.08f * parried;
    hand.roll += 8 * blocked - 26 * parried;
    return hand;
}

static void guard(const View *view, Held held, Hands *stance)
{
    const float share = gesture_guard(view, view->player);
    if (held.kind && held.kind->role == ROLE_TOOL) {
        stance->main =
            hand_mix(stance->main, braced(view, fighting_style_of(held.hold)->on_guard), share);
        stance->support = max_float(stance->support, held.hold == HOLD_BOW ? 0 : share);
        return;
    }
    stance->off = hand_mix(stance->off, braced(view, bare.on_guard), share);
    if (held.hold == HOLD_NOTHING)
        stance->main = hand_mix(stance->main, braced(view, bare.on_guard), share);
}

// Two bites, or a long draught.
static void consume(Gesture gesture, Held held, Hands *stance)
{
    const Hand from_palm = {0.08f, -0.19f, -0.42f, 34, 46, -66, 0.6f};
    const Hand from_fist = {0.2f, -0.24f, -0.5f, 14, 22, 62, 0};
    Hand at_mouth = held.hold == HOLD_PALM ? from_palm : from_fist;
    if (gesture.id == GESTURE_EAT) {
        at_mouth.y += 0.014f * sinf(9 * PI * gesture.time);
        const float eaten = 0.3f * smooth_step(0.28f, 0.33f, gesture.time) +
                            0.69f * smooth_step(0.52f, 0.6f, gesture.time);
        const float replaced = smooth_step(0.9f, 1, gesture.time); // by the next of its stack
        stance->left = mix(1 - eaten, 1, replaced);
    } else {
        at_mouth.pitch += 34 * smooth_step(0.2f, 0.7f, gesture.time);
        at_mouth.y +=
            0.1f * smooth_step(0.2f, 0.7f, gesture.time) + 0.005f * sinf(10 * PI * gesture.time);
    }
    stance->main = hand_mix(stance->main, at_mouth, gesture_weight(gesture));
}

// The off hand steadies the work, and the mallet taps it twice.
static void hammer(Gesture gesture, Hands *stance)
{
    const Hand steadying = {0.22f, -0.22f, -0.76f, 44, 10, 76, 1};
    const Stroke tap = {{0.32f, -0.2f, -0.7f, 6, 22, 4, 0}, {0.17f, -0.27f, -0.8f, -42, 22, 12, 0}};
    const float lift = fabsf(sinf(2.5f * PI * (gesture.time - 0.25f)));
    stance->main =
        hand_mix(stance->main, hand_mix(tap.struck, tap.raised, lift), gesture_weight(gesture));
    stance->off = hand_mix(stance->off, steadying, gesture_weight(gesture));
}

// What takes a free hand is done with the off one, unless both are free.
static void perform(const View *view, Held held, Hands *stance)
{
    const Hand reaching = {0.14f, -0.18f, -0.8f, 32, 14, 62, 1};
    const Hand offering = {0.1f, -0.24f, -0.86f, 8, 14, -84, 0.9f};
    const Hand dipped = {0.12f, -0.4f, -0.8f, -8, 20, -80, 0.8f};
    const Hand sipping = {0.04f, -0.19f, -0.34f, 38, 44, -70, 0.6f};
    const Gesture gesture = gesture_of(view, view->player);
    const float weight = gesture_weight(gesture);
    Hand *spare = held.hold == HOLD_NOTHING ? &stance->main : &stance->off;
    if (gesture.item != NO_SECTION) {
        consume(gesture, held, stance);
    } else if (gesture.id == GESTURE_BUILD && held.hold == HOLD_HANDLE) {
        hammer(gesture, stance);
    } else if (gesture.id == GESTURE_BUILD || gesture.id == GESTURE_FEED) {
        Hand *giver = held.hold == HOLD_PALM ? &stance->main : spare;
        *giver = hand_mix(*giver, offering, weight);
    } else if (gesture.id == GESTURE_SCOOP) {
        *spare = hand_mix(*spare, hand_mix(dipped, sipping, smooth_step(0.25f, 0.6f, gesture.time)),
                          weight);
    } else if (gesture.id == GESTURE_PET) {
        const float turn = 5 * PI * gesture.time;
        const Hand stroking = {.x = 0.08f,
                               .y = -0.08f + 0.02f * cosf(turn),
                               .z = -0.76f + 0.07f * sinf(turn),
                               .pitch = 36 + 9 * cosf(turn),
                               .yaw = 16,
                               .roll = 86,
                               .open = 0.92f};
        *spare = hand_mix(*spare, stroking, weight);
    } else if (gesture.id == GESTURE_REACH && !HAS(view->world, Fishing, view->player)) {
        Hand grasping = reaching;
        grasping.open -= 1.1f * smooth_step(0.35f, 0.6f, gesture.time);
        *spare = hand_mix(*spare, grasping, weight);
    }
}

// A rod is lowered as it casts, and nods while a fish pulls.
static void work_rod(const View *view, Hand *hand)
{
    const Fishing *line = FIND(view->world, Fishing, view->player);
    if (!line)
        return;
    hand->pitch -= 16 * smooth_step(0, CASTING_TIME, view_seconds_since(view, line->cast_at));
    if (fish_on_line(view->world, view->player).id)
        hand->pitch -= 7 + 4 * sinf(16 * view_seconds_since(view, line->bit_at));
}

// What is not stowed stays above the water, and the other hand does the work.
static void swim(const View *view, Held held, float share, Hands *stance)
{
    const float progress =
        fmodf(positive_part(view->time) / STROKE_TIME, 1) * COUNT_OF(breaststroke);
    const int key = floor_int(progress) % COUNT_OF(breaststroke);
    const float between = fraction(progress);
    const Hand hand = hand_mix(breaststroke[key], breaststroke[(key + 1) % COUNT_OF(breaststroke)],
                               mix(between, smooth_step(0, 1, between), 0.6f));
    stance->off = hand_mix(stance->off, hand, share);
    if (held.hold == HOLD_NOTHING)
        stance->main = hand_mix(stance->main, hand, share);
}

// Steps, breath, and the weight that makes it trail behind the view. `side` is -1 if it is
// mirrored.
static void sway(const HandMotion *hand_motion, const View *view, float side, Hand *hand)
{
    const float taste = config_video(view->world->config)->view_bob;
    const Motion *motion = GET(view->world, Motion, view->player);
    const float step = view_stride(view, motion) * PI / 2;
    const float across =
        side * clamp(angle_between(hand_motion->yaw, view->yaw), -FURTHEST_LAG, FURTHEST_LAG);
    const float up = clamp(view->pitch - hand_motion->pitch, -FURTHEST_LAG, FURTHEST_LAG);
    const float pumping = hand_motion->running * sinf(step);
    hand->x += taste * (0.014f * side * view->bob * sinf(step) - 0.0035f * across);
    hand->y += taste * (0.01f * view->bob * cosf(2 * step) + 0.003f * sinf(1.6f * view->time) -
                        0.003f * up - 0.006f * clamp(hand_motion->rise, -7, 7));
    hand->z += taste * 0.035f * pumping;
    hand->pitch += taste * (5 * pumping - 9 * hand_motion->running - 0.4f * up);
    hand->roll += taste * 0.5f * across;
}

Hands stance_of(const HandMotion *hand_motion, const View *view, Held held)
{
    Hands stance = {.main = held.hold == HOLD_NOTHING ? bare.at_rest
                            : held.hold == HOLD_PALM  ? on_palm
                                                      : fighting_style_of(held.hold)->at_rest,
                    .off = out_of_sight,
                    .left = 1};
    swim(view, held, hand_motion->swimming, &stance);
    perform(view, held, &stance);
    if (gesture_is_swinging(view, view->player))
        fight(view, held, &stance);
    guard(view, held, &stance);
    work_rod(view, &stance.main);
    const float side = held.hold == HOLD_BOW ? -1 : 1;
    sway(hand_motion, view, side, &stance.main);
    sway(hand_motion, view, -side, &stance.off);
    const float lowered = square(hand_motion->lowered);
    stance.main.y -= 0.14f * view_dodging(view) + 0.55f * lowered;
    stance.main.pitch -= 14 * view_dodging(view) + 45 * lowered;
    return stance;
}
