// Each keeper falls to one who fights it properly, and to none of the lazy ways.
#include "playthrough/bot.h"
#include "runner/test.h"
#include "support/rig.h"

#define STONE_KIT "give axe\ngive spear\ngive bandage 6"
#define HIDE_KIT "give hide_armour\nhold hide_armour\ntap use\nstep\n" STONE_KIT
#define SPEAR_KIT                                                                                  \
    "give nacre_armour\nhold nacre_armour\ntap use\nstep\ngive iron_spear\ngive bandage 10"
#define IRON_KIT                                                                                   \
    "give iron_armour\nhold iron_armour\ntap use\nstep\ngive iron_pickaxe\ngive iron_spear\n"      \
    "give axe\ngive longbow\ngive arrow 400\ngive bandage 40\nhold iron_pickaxe"

static const char *const keepers[] = {"moss_keeper", "tide_keeper", "ember_keeper", NULL};

// What it wants for one tick.
typedef Wish Tactic(Bot *bot, Entity keeper);

typedef struct Duel {
    const char *keeper, *kit;
    const char *stage; // console lines, after the keeper is at 64.5 54.5
    Tactic *tactic;    // or null, for the bot's own best
    float minutes;
} Duel;

// The share of its health that the keeper has left in the end, or when the player falls.
static float fight_out(Duel duel, int seed)
{
    Rig rig = rig_start((RigDesc){.seed = (uint64_t)seed, .config = "[world]\nrewind_time = 0\n"});
    run(&rig, "%s\nspawn %s at 64.5 54.5 as k\n%s", duel.kit, duel.keeper,
        duel.stage ? duel.stage : "tp 64.5 60.5");
    Bot bot = bot_new(rig.game);
    const Entity keeper = named(&rig, "k");
    const World *world = rig.world;
    const float full = kind_of(world, keeper)->hp;
    while (bot_lives(&bot) && is_alive(world, keeper) &&
           seconds_in(world->tick) < 60 * duel.minutes) {
        if (!duel.tactic)
            bot_destroy(&bot, keeper);
        else if (world->tick % TICK_RATE == 0)
            bot_snack(&bot);
        if (duel.tactic && is_alive(world, keeper))
            bot_step(&bot, duel.tactic(&bot, keeper));
    }
    const float left = is_alive(world, keeper) ? hit_points(world, keeper) / full : 0;
    print_message("%s, seed %d: %.0f%% left after %.0f s, and the player %s with %d bandages\n",
                  duel.keeper, seed, 100 * (double)left, (double)seconds_in(world->tick),
                  bot_lives(&bot) ? "lives" : "fell", bot_count(&bot, bot_kind(&bot, "bandage")));
    bot_free(&bot);
    rig_stop(&rig);
    return left;
}

static void check_loses(const char *const *foes, const char *stage, Tactic *tactic)
{
    EACH_WITH (keeper, foes)
        for (int seed = 1; seed <= soak(1, 10); seed++)
            CHECK(fight_out((Duel){keeper, IRON_KIT, stage, tactic, (float)soak(2, 10)}, seed) > 0,
                  "the %s is beaten on seed %d", keeper, seed);
}

static Wish swing_on_the_spot(Bot *bot, Entity keeper)
{
    bot_arm(bot, TAG_GOLEM);
    bot_aim(bot, raised(position_of(bot->world, keeper), 1.4f));
    return (Wish){.attack = bot->world->tick % 8 == 0};
}

static Wish keep_close(const Bot *bot, Entity keeper, Wish wish)
{
    if (bot_distance(bot, keeper) > kind_of(bot->world, keeper)->radius + 2.2f)
        wish.way = vec2_sub(flat(position_of(bot->world, keeper)), bot_place(bot));
    return wish;
}

static Wish follow_and_swing(Bot *bot, Entity keeper)
{
    return keep_close(bot, keeper, swing_on_the_spot(bot, keeper));
}

static Wish only_heavy_blows(Bot *bot, Entity keeper)
{
    swing_on_the_spot(bot, keeper);
    return keep_close(bot, keeper, (Wish){.heavy = true});
}

static Wish only_block_and_poke(Bot *bot, Entity keeper)
{
    swing_on_the_spot(bot, keeper);
    const bool pokes = bot->world->tick % TICK_RATE < TICK_RATE / 3;
    return keep_close(bot, keeper, (Wish){.attack = pokes, .block = !pokes});
}

static Wish circle_and_swing(Bot *bot, Entity keeper)
{
    Wish wish = keep_close(bot, keeper, swing_on_the_spot(bot, keeper));
    wish.way = vec2_add(vec2_unit(wish.way),
                        vec2_right(yaw_direction(GET(bot->world, Body, bot->self)->yaw)));
    return wish;
}

// Out at any wind-up, and in again afterwards.
static Wish step_back(Bot *bot, Entity keeper)
{
    const World *world = bot->world;
    const Wish wish = keep_close(bot, keeper, swing_on_the_spot(bot, keeper));
    if (GET(world, Swing, keeper)->pending || ROW_COUNT(world, Hazard) > 0)
        return (Wish){.way = vec2_scale(vec2_sub(bot_place(bot), flat(position_of(world, keeper))),
                                        bot_distance(bot, keeper) < 6.5f ? 1.0f : 0.0f),
                      .run = true};
    return wish;
}

static Wish shoot_on_the_spot(Bot *bot, Entity keeper)
{
    return bot_take_bow(bot)
               ? bot_shoot(bot, is_reeling(bot->world, keeper) ? weak_point_of(bot->world, keeper)
                                                               : middle_of(bot->world, keeper))
               : (Wish){0};
}

static Wish circle_and_shoot(Bot *bot, Entity keeper)
{
    const float radius = 8 + (float)(bot->world->seed % 4);
    const Vec2 in = vec2_sub(flat(position_of(bot->world, keeper)), bot_place(bot));
    Wish wish = shoot_on_the_spot(bot, keeper);
    wish.way = vec2_along(vec2_right(vec2_unit(in)), vec2_unit(in),
                          clamp(vec2_length(in) - radius, -1, 1));
    return wish;
}

TEST(the_first_keeper_falls_to_stone_tools_and_the_others_to_iron)
{
    EACH_WITH (keeper, keepers)
        for (int seed = 1; seed <= soak(1, 10); seed++)
            CHECK(fight_out(
                      (Duel){keeper, keeper == keepers[0] ? STONE_KIT : IRON_KIT, NULL, NULL, 10},
                      seed) == 0,
                  "the %s is not beaten on seed %d", keeper, seed);
}

TEST(standing_still_loses_to_every_keeper)
{
    check_loses(keepers, NULL, swing_on_the_spot);
}

TEST(stepping_back_at_each_wind_up_loses_to_the_later_keepers)
{
    check_loses(keepers + 1, NULL, step_back);
}

TEST(one_move_over_and_over_loses)
{
    check_loses(keepers, NULL, follow_and_swing);
    check_loses(keepers, NULL, only_heavy_blows);
    check_loses(keepers, NULL, only_block_and_poke);
    check_loses(keepers + 1, NULL, circle_and_swing);
}

TEST(walking_in_circles_with_a_bow_loses)
{
    check_loses(keepers, NULL, circle_and_shoot);
}

TEST(on_easy_it_is_enough_to_walk_up_and_click)
{
    EACH_WITH (keeper, keepers)
        for (int seed = 1; seed <= soak(1, 10); seed++)
            CHECK(fight_out((Duel){keeper,
                                   keeper == keepers[0]   ? HIDE_KIT
                                   : keeper == keepers[1] ? IRON_KIT
                                                          : SPEAR_KIT,
                                   "difficulty easy\ntp 64.5 60.5", follow_and_swing, 5},
                            seed) == 0,
                  "the %s is not beaten on seed %d", keeper, seed);
}

TEST(cages_towers_and_spikes_are_no_help_against_a_keeper)
{
    check_loses(keepers, "fill chest 62 52 66 56 hollow\ntp 64.5 57.8", swing_on_the_spot);
    check_loses(keepers, "fill battlement 62 52 66 56 hollow\ntp 64.5 64.5", shoot_on_the_spot);
    check_loses(keepers,
                "fill arrow_tower 54 44 74 64 hollow\nfill spikes 61 51 67 57\ntp 64.5 60.5",
                swing_on_the_spot);
    check_loses(keepers, "tp 64.5 60.5\nfill battlement 63 59 65 61 hollow", swing_on_the_spot);
}

TEST(shooting_from_afar_or_from_a_tower_loses_to_every_keeper)
{
    check_loses(keepers, "tp 64.5 84.5", shoot_on_the_spot);
    check_loses(keepers, "tp 64.5 114.5", shoot_on_the_spot);
    check_loses(
        keepers,
        "fill stone_wall 63 69 65 71\nfill stone_floor 63 69 65 71 level 1\nnoclip on\ntp 64.5 "
        "69.2\npress jump\nwait 1\nrelease jump\nnoclip off\nwait 1\nexpect player.y > 2.9",
        shoot_on_the_spot);
}
