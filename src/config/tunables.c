#include "config/tunables.h"

#include "core/memory.h"

#define AS_NAME(NAME, name) #name,

const char *const role_names[ROLE_COUNT + 1] = {
    "none", "player",  "creature",   "prop",   "building", "item",  "tool",
    "hit",  "world",   "difficulty", "quest",  "video",    "audio", "keys",
    "move", "assault", "wave",       "region", "place",    "hint"};
const char *const tag_names[TAG_COUNT + 1] = {
    "ground", "building", "rock", "twig", "tree",  "plant",      "weak_animal", "strong_animal",
    "golem",  "player",   "item", "wood", "shell", "weak_point", "bramble",     "obsidian"};
const char *const biome_names[BIOME_COUNT + 1] = {BIOMES(AS_NAME)};
static const char *const debris_names[DEBRIS_COUNT + 1] = {"none", "chips", "sparks", "leaves",
                                                           "dust"};
const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard"};
const char *const purpose_names[PURPOSE_COUNT + 1] = {PURPOSES(AS_NAME)};
const char *const ability_names[ABILITY_COUNT + 1] = {"none", "climbing", "water_walking",
                                                      "fireproof"};
static const char *const pattern_names[PATTERN_COUNT + 1] = {"arc", "line", "patch"};
static const char *const element_names[ELEMENT_COUNT + 1] = {"stone", "thorn", "water", "fire"};
static const char *const shape_names[SHAPE_COUNT + 1] = {"furniture", "wall",   "fence",  "floor",
                                                         "roof",      "loose",  "window", "post",
                                                         "stairs",    "ladder", "rug",    "hung"};
static const char *const material_names[MATERIAL_COUNT + 1] = {"none",    "timber", "stone",
                                                               "plaster", "thatch", "shingle"};
static const char *const mode_names[MODE_COUNT + 1] = {"survival", "creative"};
static const char *const quality_names[QUALITY_COUNT + 1] = {"auto", "low", "medium", "high"};

// clang-format off

// Where a row's member lies, and whom it applies to.
#define KIND(member, roles) FIELD_OF(Kind, member), .scope = (roles)
#define IN(group, member, roles) \
    .name = #member, .offset = KEY(group.member), .size = sizeof(((Kind *)0)->group.member), .scope = (roles)
#define OF(Struct, member, role) FIELD_OF(Struct, member), .scope = 1 << (role)
#define HIT(member)         OF(Hit, member, ROLE_HIT)
#define WORLD(member)       OF(WorldSettings, member, ROLE_WORLD)
#define DIFFICULTY(member)  OF(DifficultySettings, member, ROLE_DIFFICULTY)
#define QUEST(member)       OF(QuestSettings, member, ROLE_QUEST)
#define ASSAULT(member)     OF(AssaultSettings, member, ROLE_ASSAULT)
#define WAVE(member)        OF(WaveSettings, member, ROLE_WAVE)
#define VIDEO(member)       OF(VideoSettings, member, ROLE_VIDEO)
#define AUDIO(member)       OF(AudioSettings, member, ROLE_AUDIO)
#define KEYS(member)        OF(KeySettings, member, ROLE_KEYS)

// What it accepts. The help follows.
#define REAL(low, high, unit) .type = FIELD_FLOAT, .range = {low, high, unit, false}, .help =
#define WHOLE(low, high, unit) .type = FIELD_INT, .range = {low, high, unit, true}, .help =
#define DISTANCE       REAL(0, 1000, UNIT_METRES)
#define SPEED          REAL(0, 100, UNIT_SPEED)
#define TIME           REAL(0, 86400, UNIT_SECONDS)
#define FACTOR         REAL(0, 100, UNIT_NONE)
#define DAMAGE         REAL(0, 1e9, UNIT_HP)
#define NEED           REAL(0, 100, UNIT_NONE)
#define SPAN           REAL(1, 1e6, UNIT_SECONDS)
#define HP_RATE        REAL(0, 1e9, UNIT_HP_RATE)
#define LEVEL          REAL(0, 1, UNIT_NONE)
#define SWITCH         .type = FIELD_BOOL, .help =
#define NAME           .type = FIELD_NAME, .help =
#define SOUND          .folder = "sounds", NAME
#define NAME_OF(roles) .refers_to = (roles), NAME
#define TEXT           .type = FIELD_TEXT, .help =
#define KINDS          .type = FIELD_NAMES, .help =
#define COLOUR         .type = FIELD_COLOUR, .help =
#define ONE_OF(names)  .type = FIELD_CHOICE, .choices = (names), .help =
#define ANY_OF(names)  .type = FIELD_LIST, .choices = (names), .help =
#define AMOUNTS(names) .type = FIELD_LIST, .choices = (names), .range = {0, 100, UNIT_NONE, true}, .help =
#define COUNTS_OF(roles) .refers_to = (roles), AMOUNTS(NULL)

#define BINDING(ACTION, action, text) \
    {.name = #action, .offset = offsetof(KeySettings, bound[ACTION_##ACTION]), \
     .size = sizeof(ChoiceList), .scope = 1 << ROLE_KEYS, .type = FIELD_CHOICES, .choices = key_names, .help = (text)},

enum {
    FOR_MORTALS = FOR_MOVERS | FOR_FIXTURES,
    FOR_BRAINS = FOR_CREATURES | IF_READ,
    FOR_WEAPONS = FOR_BRAINS | FOR_TOOLS,
    FOR_SPAWNED = FOR_KINDS & ~FOR_PLAYER,
};

const Field tunables[] = {
    {KIND(brain, FOR_CREATURES), .folder = "brains", NAME "Its file in the brains folder, without .brain"},
    {KIND(tag, FOR_KINDS), ONE_OF(tag_names) "What it counts as when it is struck; hits.ini says what each tool does to each tag"},
    {KIND(model, FOR_SPAWNED), .folder = "models", NAME "Its file in the models folder, without .model, .glb or .gltf"},
    {KIND(model_turn, FOR_SPAWNED), REAL(-360, 360, UNIT_DEGREES) "Turns a glTF model to its right, if it faces the wrong way"},
    {KIND(model_clips, FOR_SPAWNED), TEXT "Which of a glTF model's animations to play as which clip, such as `walk Trot, attack Bite`"},
    {KIND(tint, FOR_SPAWNED), COLOUR "Multiplies its model's colours"},
    {KIND(ablaze, FOR_CREATURES), SWITCH "If true, it is drawn with a flame while it is awake"},
    {KIND(title, FOR_CREATURES | FOR_FIXTURES), TEXT "For a creature, the name over its large health bar; ordinary defences do not harm a creature with a title. For a prop or a building, the heading of its blurb"},
    {KIND(blurb, FOR_FIXTURES | FOR_ITEMS), TEXT "Extra text for its tooltip, or the text that is written on it"},
    {KIND(hp, FOR_MORTALS), REAL(1, 1e9, UNIT_HP) "Health when unhurt"},
    {KIND(heal_rate, FOR_BRAINS | FOR_PLAYER), HP_RATE "How fast it heals out of a fight, or heals another"},
    {KIND(radius, FOR_KINDS), REAL(0.05, 4, UNIT_METRES) "Half the width of its body, or of a move's patch or line"},
    {KIND(height, FOR_KINDS), REAL(0.05, 30, UNIT_METRES) "Height of its body; or how high a move reaches, so that a low one can be jumped"},
    {KIND(solid, FOR_FIXTURES), SWITCH "Whether it blocks movement and sight"},

    {IN(gait, walk_speed, FOR_MOVERS), SPEED "Speed at a walk"},
    {IN(gait, run_speed, FOR_MOVERS), SPEED "Speed when running, fleeing, in battle or enraged by a blow"},
    {IN(gait, turn_speed, FOR_MOVERS), REAL(0, 36000, UNIT_TURN_SPEED) "How fast it turns"},
    {IN(gait, flinch_time, FOR_CREATURES), TIME "How long a blow staggers it"},
    {IN(gait, swims, FOR_CREATURES), SWITCH "Whether it enters deep water"},
    {IN(gait, walk_noise, FOR_MOVERS), DISTANCE "How far its walking can be heard"},
    {IN(gait, run_noise, FOR_MOVERS), DISTANCE "How far its running can be heard"},
    {IN(gait, fly_speed, FOR_BRAINS), SPEED "Speed on the wing"},
    {IN(gait, fly_height, FOR_BRAINS), REAL(0, 100, UNIT_METRES) "How far above the ground it flies"},

    {IN(senses, aggro_range, FOR_BRAINS), DISTANCE "It attacks enemies that it notices within this distance"},
    {IN(senses, alarm_range, FOR_BRAINS), DISTANCE "It flees from threats that it notices within this distance"},
    {IN(senses, view_angle, FOR_BRAINS), REAL(0, 360, UNIT_DEGREES) "Width of its cone of sight; `notices_ahead` does not use it"},
    {IN(senses, hearing, FOR_BRAINS), FACTOR "Multiplies how far away it hears a noise"},
    {IN(senses, night_sight, FOR_BRAINS), REAL(0, 10, UNIT_NONE) "Multiplies its aggro_range or alarm_range in the dark"},
    {IN(senses, fire_fear, FOR_BRAINS), FACTOR "How far it keeps from a flame, as a multiple of the reach of the flame's light, unless it is struck"},
    {IN(senses, needs_sight, FOR_BRAINS), SWITCH "If false, it notices things through walls and from behind"},

    {IN(relations, herd_range, FOR_CREATURES), DISTANCE "Creatures that it `helps` count as its allies, and can alert it, within this distance"},
    {IN(relations, battle_range, FOR_BRAINS), DISTANCE "How far it looks for the next enemy after one falls. At 0, word of its team's battle does not draw it either"},
    {IN(relations, team, FOR_MOVERS), NAME "Its team's name, or none. Members of one team never fight, and members of different teams always do"},
    {IN(relations, attacks, FOR_BRAINS), KINDS "Whom it goes for unprovoked, within aggro_range"},
    {IN(relations, hunts, FOR_BRAINS), KINDS "Whom it kills to eat, when it is hungry"},
    {IN(relations, fears, FOR_BRAINS), KINDS "Whom it flees from, within alarm_range"},
    {IN(relations, helps, FOR_CREATURES), KINDS "Whom it keeps with and fights beside, within herd_range"},

    {IN(pursuit, memory, FOR_BRAINS), TIME "How long it stays provoked by a blow, and how long it keeps after a target that it cannot sense or reach"},
    {IN(pursuit, give_up_margin, FOR_BRAINS), DISTANCE "It gives up a chase when the target is this far beyond aggro_range"},
    {IN(pursuit, leash_margin, FOR_BRAINS), DISTANCE "It strays from home by at most aggro_range plus this distance"},
    {IN(pursuit, home_tolerance, FOR_BRAINS), DISTANCE "It counts as at home within this distance"},
    {IN(pursuit, inland_range, FOR_BRAINS), DISTANCE "How far from deep water a swimmer follows a target"},
    {IN(pursuit, repath_interval, FOR_BRAINS), TIME "How often a chase renews its destination"},
    {IN(pursuit, wake_time, FOR_BRAINS), TIME "How long it takes to rise from sleep before a chase"},
    {IN(pursuit, smash_damage, FOR_BRAINS | FOR_MOVES), DAMAGE "The damage that a blow does to a wall in its way, or that a move does to each building piece that it meets"},
    {IN(pursuit, throw_range, FOR_BRAINS), DISTANCE "How far it throws embers at a target that it cannot reach"},
    {IN(pursuit, hurries, FOR_BRAINS), SWITCH "Whether it runs in every chase, or only when it is provoked"},

    {IN(hunt, stalk_speed, FOR_BRAINS), SPEED "Speed while it creeps up"},
    {IN(hunt, sprint_range, FOR_BRAINS), DISTANCE "It stops stalking and sprints when its target is within this distance"},
    {IN(hunt, lunge_speed, FOR_BRAINS), SPEED "How fast it springs forward as its wind-up ends"},
    {IN(hunt, rest_time, FOR_BRAINS), TIME "How long it rests after a kill"},
    {IN(hunt, hunt_interval, FOR_BRAINS), TIME "How long after a kill it leaves animals alone"},
    {IN(hunt, circle_range, FOR_BRAINS), DISTANCE "How far from its target it circles"},

    {IN(flight, run_time, FOR_BRAINS), TIME "How long it flees; how long a hunter stalks, and sprints after prey"},
    {IN(flight, zigzag, FOR_BRAINS), REAL(0, 80, UNIT_DEGREES) "How far it swerves from side to side as it flees"},

    {IN(pastimes, wait_time, FOR_BRAINS), TIME "How long it waits, eats or peeks; on patrol, the least time between decisions"},
    {IN(pastimes, walk_time, FOR_BRAINS), TIME "How long a stroll lasts; on patrol, the most time between decisions"},
    {IN(pastimes, prowl_range, FOR_BRAINS), DISTANCE "At night it roams, and is drawn towards a player within this distance"},
    {IN(pastimes, probe_ahead, FOR_BRAINS), DISTANCE "How far ahead of its body it feels for ground and walls"},
    {IN(pastimes, probe_depth, FOR_BRAINS), DISTANCE "How far down it feels for ground"},
    {IN(pastimes, takes_bait, FOR_CREATURES), SWITCH "Whether a trap draws it, and catches it"},
    {IN(pastimes, actions, FOR_BRAINS), AMOUNTS(NULL) "The states that it picks from when it is idle, each with its weight"},

    {IN(life, lifespan, FOR_BRAINS), REAL(0, 1e6, UNIT_SECONDS) "About how long a wild one lives on an island. At 0 it has no needs there, and does not breed"},
    {IN(life, grow_time, FOR_BRAINS), TIME "From its birth until it is adult"},
    {IN(life, breed_interval, FOR_BRAINS), SPAN "From one litter to the next; a quarter of that for a pair that has just been fed by hand"},
    {IN(life, litter, FOR_BRAINS), WHOLE(0, 20, UNIT_NONE) "How many young it bears at once"},
    {IN(life, herd_limit, FOR_BRAINS), WHOLE(1, 200, UNIT_NONE) "It bears no young once this many of its species live near it"},
    {IN(life, gene_spread, FOR_BRAINS), REAL(0, 2, UNIT_NONE) "Multiplies the effect of its genes; at 0 all are alike"},
    {IN(life, carcass_time, FOR_BRAINS), TIME "How long its body lies on an island if it is whole, or has drawn scavengers"},
    {IN(life, bedtime, FOR_BRAINS), REAL(0, 24, UNIT_NONE) "The hour at which it goes to sleep; 20.5 is 20:30"},
    {IN(life, waking_hour, FOR_BRAINS), REAL(0, 24, UNIT_NONE) "The hour at which it wakes"},
    {IN(life, tire_time, FOR_BRAINS), SPAN "How long it can stay awake, whatever the hour. Running tires it faster"},
    {IN(life, roam_range, FOR_BRAINS), DISTANCE "How far from its den it strolls"},
    {IN(life, den, FOR_BRAINS), NAME_OF(FOR_PROPS) "The prop that marks where a group sleeps, or none"},
    {IN(life, eats, FOR_BRAINS), .refers_to = FOR_ITEMS, ANY_OF(NULL) "The items that it takes from a hand or the ground, and whose crops it raids"},
    {IN(life, scavenges, FOR_BRAINS), SWITCH "Whether a carcass draws it"},
    {IN(life, grudge_time, FOR_BRAINS), SPAN "How long its strongest feeling for a player, good or bad, takes to fade"},
    {IN(life, wary_range, FOR_BRAINS), DISTANCE "The most that is added to its alarm_range for a player who has hunted its herd"},
    {IN(life, tame_feeds, FOR_BRAINS), WHOLE(0, 100, UNIT_NONE) "How many treats tame it, or 0 if it cannot be tamed"},
    {IN(life, feed_interval, FOR_BRAINS), TIME "How long after one treat it takes the next"},

    {IN(duties, follow_range, FOR_BRAINS), DISTANCE "How far behind its owner it follows"},
    {IN(duties, guard_range, FOR_BRAINS), DISTANCE "It fights intruders within this distance of its post, or of the owner that it follows"},
    {IN(duties, gather_range, FOR_BRAINS), DISTANCE "It gathers within this distance of its post, the spot where it was given the order"},
    {IN(duties, chest_range, FOR_BRAINS), DISTANCE "It carries its load to a chest within this distance of its post"},
    {IN(duties, gathers, FOR_BRAINS), ANY_OF(tag_names) "The tags of the solid props that it breaks"},
    {IN(duties, gather_damage, FOR_BRAINS), DAMAGE "The damage that one blow does to a prop that it gathers"},
    {IN(duties, load_limit, FOR_BRAINS), REAL(1, 1000, UNIT_NONE) "How many things make a full load"},
    {IN(duties, dials, FOR_BRAINS), AMOUNTS(NULL) "The keys that its owner may adjust in its panel, each with its highest value"},
    {IN(duties, rune_slots, FOR_BRAINS), WHOLE(0, MAX_RUNES, UNIT_NONE) "How many runes it can hold"},
    {IN(duties, mended_with, FOR_BRAINS), NAME_OF(FOR_ITEMS) "The item that mends a tenth of its health, or none"},
    {IN(duties, plated_with, FOR_BRAINS), NAME_OF(FOR_ITEMS) "The item that adds a plate to it, which makes it stronger; or none"},
    {IN(duties, most_plates, FOR_BRAINS), WHOLE(0, 20, UNIT_NONE) "How many plates it can take"},
    {IN(duties, plate_gain, FOR_BRAINS), REAL(0, 10, UNIT_NONE) "The share that each plate adds to its hp, damage and gather_damage"},
    {IN(duties, most_made, FOR_BRAINS), WHOLE(1, 1000, UNIT_NONE) "A player who owns this many can craft no more"},

    {IN(weapon, damage, FOR_WEAPONS | FOR_MOVES), DAMAGE "The health that one blow takes"},
    {IN(weapon, knockback, FOR_WEAPONS | FOR_MOVES), REAL(0, 20, UNIT_METRES) "How far a blow throws a body of the player's size"},
    {IN(weapon, windup_time, FOR_WEAPONS | FOR_MOVES), REAL(0, 60, UNIT_SECONDS) "From the start of a swing to the blow"},
    {IN(weapon, recovery_time, FOR_WEAPONS), REAL(0, 60, UNIT_SECONDS) "From the blow to the end of the swing"},
    {IN(weapon, attack_range, FOR_BRAINS), DISTANCE "The gap between bodies at which it attacks"},
    {IN(weapon, attack_margin, FOR_BRAINS), DISTANCE "How far beyond attack_range a target must get to be out of reach"},
    {IN(weapon, attack_cooldown, FOR_BRAINS), TIME "From the start of one swing to the start of the next"},
    {IN(weapon, shot_range, FOR_BRAINS), DISTANCE "It shoots at a target within this distance"},
    {IN(weapon, blast_range, FOR_BRAINS), DISTANCE "How far from its body a blast strikes"},
    {IN(weapon, reach, FOR_TOOLS), DISTANCE "How far from the eye it strikes"},
    {IN(weapon, live_time, FOR_TOOLS), REAL(0, 60, UNIT_SECONDS) "How long after the wind-up a swing can hit"},
    {IN(weapon, strike_noise, FOR_TOOLS), DISTANCE "How far its blows can be heard"},
    {IN(weapon, ammo, FOR_WEAPONS), NAME_OF(FOR_ITEMS) "The item that it shoots, or none"},
    {IN(weapon, shot_speed, FOR_WEAPONS), SPEED "How fast its shots fly"},
    {IN(weapon, dig_depth, FOR_TOOLS), REAL(0, 2, UNIT_METRES) "How far it lowers or raises the ground at a time"},
    {IN(weapon, tills, FOR_TOOLS), SWITCH "Whether it turns grass into a plot for seeds"},
    {IN(weapon, cast_range, FOR_TOOLS), REAL(0, 100, UNIT_METRES) "How far it casts a fishing line, or 0. A tool that casts does not strike"},
    {IN(weapon, stagger, FOR_TOOLS | FOR_MOVES), DAMAGE "The poise that a creature loses to a heavy blow or a fully drawn shot from this tool, or to this move"},
    {IN(weapon, sneak_factor, FOR_TOOLS), FACTOR "Multiplies its damage when a crouching player strikes a creature that has not noticed them"},
    {IN(weapon, block, FOR_TOOLS), LEVEL "The share of a blow that blocking with it stops; at 0 it neither blocks nor parries"},
    {IN(weapon, draw_time, FOR_TOOLS), REAL(0, 60, UNIT_SECONDS) "How long a full draw takes after the wind-up; at 0 it cannot be drawn"},
    {IN(weapon, draw_gain, FOR_TOOLS), REAL(1, 10, UNIT_NONE) "Multiplies the speed and damage of a fully drawn shot"},
    {IN(weapon, performs, FOR_TOOLS | FOR_BUILDINGS), NAME_OF(FOR_MOVES) "The move that it makes in place of a blow, or when it is triggered; or none"},

    {IN(defence, poise, FOR_CREATURES), DAMAGE "How much stagger it can take before it reels. A parry deals 100, and it recovers a twentieth of its poise each second"},
    {IN(defence, stagger_time, FOR_CREATURES), REAL(0, 60, UNIT_SECONDS) "How long it reels: helpless, and with its armour and weak point open"},
    {IN(defence, weak_radius, FOR_CREATURES), REAL(0, 4, UNIT_METRES) "The size of its weak point, which has the tag weak_point while it is open; or 0"},
    {IN(defence, weak_height, FOR_CREATURES), REAL(0, 30, UNIT_METRES) "The height of its weak point"},
    {IN(defence, weak_ahead, FOR_CREATURES), REAL(-4, 4, UNIT_METRES) "How far ahead of its middle its weak point is; below 0, behind"},

    {IN(move, pattern, FOR_MOVES), ONE_OF(pattern_names) "The ground that it covers: an arc or a line from its performer, or a patch where it is aimed"},
    {IN(move, element, FOR_MOVES), ONE_OF(element_names) "What it is made of. Water that spreads is drawn as a wave. A fireproof player takes a third of the damage of fire, and none from burning ground"},
    {IN(move, range, FOR_MOVES), REAL(0, 60, UNIT_METRES) "How far an arc or a line goes, or how far off a patch can be aimed"},
    {IN(move, angle, FOR_MOVES), REAL(0, 360, UNIT_DEGREES) "The width of an arc, or of a fan of several lines"},
    {IN(move, speed, FOR_MOVES), SPEED "How fast an arc or a line spreads; at 0 it strikes all at once"},
    {IN(move, count, FOR_MOVES), WHOLE(1, 24, UNIT_NONE) "How many arcs, lines or patches it makes"},
    {IN(move, interval, FOR_MOVES), REAL(0, 10, UNIT_SECONDS) "The time from each arc, line or patch to the next"},
    {IN(move, scatter, FOR_MOVES), REAL(0, 30, UNIT_METRES) "How far from the first patch the others fall"},
    {IN(move, leads, FOR_MOVES), SWITCH "Whether a creature's second and third patches fall in the way of a target that is circling it"},
    {IN(move, lobbed, FOR_MOVES), SWITCH "Whether a patch is thrown, so that it clears walls and a roof stops it; if not, it comes out of the ground"},
    {IN(move, blockable, FOR_MOVES), SWITCH "Whether it can be blocked and parried"},
    {IN(move, pulls, FOR_MOVES), SWITCH "Whether its knockback is towards where it came from"},
    {IN(move, hold_time, FOR_MOVES), REAL(0, 60, UNIT_SECONDS) "How long it holds its victims in place. A dodge tears free"},
    {IN(move, linger_time, FOR_MOVES), REAL(0, 60, UNIT_SECONDS) "How long a patch stays afterwards"},
    {IN(move, linger_damage, FOR_MOVES), DAMAGE "The damage that a lingering patch does each half second"},
    {IN(move, raises, FOR_MOVES), NAME_OF(FOR_PROPS | FOR_CREATURES) "The prop or creature that a patch leaves behind, or none"},
    {IN(move, cooldown, FOR_MOVES), TIME "How long a tool or a building must wait before it makes this move again"},
    {IN(move, stamina_cost, FOR_MOVES), NEED "The stamina that it costs a player, out of 100"},

    {IN(survival, crouch_speed, FOR_PLAYER), SPEED "Speed while crouching"},
    {IN(survival, swim_speed, FOR_PLAYER), SPEED "Speed in deep water"},
    {IN(survival, jump_height, FOR_PLAYER), REAL(0, 100, UNIT_METRES) "How high a jump goes"},
    {IN(survival, pickup_range, FOR_PLAYER), DISTANCE "Dropped items within this distance are picked up"},
    {IN(survival, heal_delay, FOR_PLAYER), TIME "How long after a blow healing begins"},
    {IN(survival, invulnerable_time, FOR_PLAYER), TIME "For this long after a blow, other blows do no harm"},
    {IN(survival, combo_window, FOR_PLAYER), TIME "A press this near the end of a swing chains to the next"},
    {IN(survival, combo_2, FOR_PLAYER), FACTOR "Multiplies the damage of a combo's second swing"},
    {IN(survival, combo_3, FOR_PLAYER), FACTOR "Multiplies the damage of a combo's third swing"},
    {IN(survival, hunger_time, FOR_PLAYER | FOR_BRAINS), SPAN "The time from fed to starving; for an animal, from fed to hungry"},
    {IN(survival, thirst_time, FOR_PLAYER | FOR_BRAINS), SPAN "The time from a full drink to parched; for an animal, to thirsty"},
    {IN(survival, stamina_time, FOR_PLAYER), SPAN "How long the player can run"},
    {IN(survival, stamina_recovery, FOR_PLAYER), SPAN "How long stamina takes to refill from empty"},
    {IN(survival, dodge_speed, FOR_PLAYER), SPEED "Speed in a dodge"},
    {IN(survival, dodge_time, FOR_PLAYER), REAL(0, 10, UNIT_SECONDS) "How long a dodge lasts; no blow lands meanwhile"},
    {IN(survival, dodge_cost, FOR_PLAYER), NEED "The stamina that a dodge takes, out of 100"},
    {IN(survival, block_cost, FOR_PLAYER), FACTOR "The stamina that a block takes for each point of the blow's damage; a parry takes half"},
    {IN(survival, parry_time, FOR_PLAYER), REAL(0, 10, UNIT_SECONDS) "A blow that lands this soon after the guard goes up is parried"},
    {IN(survival, heavy_factor, FOR_PLAYER), FACTOR "Multiplies the damage and knockback of a heavy blow"},
    {IN(survival, heavy_slowness, FOR_PLAYER), REAL(1, 100, UNIT_NONE) "Multiplies the wind-up of a heavy blow"},
    {IN(survival, heavy_cost, FOR_PLAYER), NEED "The stamina that a heavy blow takes, out of 100"},
    {IN(survival, draw_cost, FOR_PLAYER), NEED "The stamina that each second of drawing a bow takes"},
    {IN(survival, treatment_interval, FOR_PLAYER), TIME "In a raid, the siege or a fight with a keeper, how long after one bandage or meal the next can heal"},
    {IN(survival, breath_time, FOR_PLAYER), SPAN "How long a breath lasts under water"},
    {IN(survival, starve_rate, FOR_PLAYER), HP_RATE "How fast health drains once food or water has run out"},
    {IN(survival, drown_rate, FOR_PLAYER), HP_RATE "How fast health drains while drowning"},
    {IN(survival, safe_fall, FOR_PLAYER), DISTANCE "The longest fall that does no harm"},
    {IN(survival, fall_damage, FOR_PLAYER), DAMAGE "The damage for each metre fallen beyond safe_fall"},
    {IN(survival, shelter, FOR_PLAYER), REAL(1, 100, UNIT_NONE) "Under a roof healing is this many times quicker, and hunger and thirst slower"},
    {IN(survival, sip, FOR_PLAYER), NEED "The thirst that one drink at fresh water quenches, out of 100"},
    {IN(survival, use_range, FOR_PLAYER), DISTANCE "How far away the player can use something, or craft at a station"},
    {IN(survival, build_range, FOR_PLAYER), DISTANCE "How far away something can be built or dismantled"},
    {IN(survival, supply_range, FOR_PLAYER), DISTANCE "Building uses the chests and workbenches within this distance"},
    {IN(survival, climb_speed, FOR_PLAYER), SPEED "Speed on a ladder"},
    {IN(survival, rested_time, FOR_PLAYER), TIME "How long a night in a closed room leaves the player rested, for each point of its comfort"},
    {IN(survival, rested_gain, FOR_PLAYER), REAL(1, 100, UNIT_NONE) "A rested player heals this many times quicker, and runs this many times longer"},
    {IN(survival, discover_range, FOR_PLAYER), DISTANCE "The map is uncovered this far round the player"},
    {IN(survival, safe_range, FOR_PLAYER), DISTANCE "The player cannot sleep while a dangerous creature is awake within this distance"},
    {IN(survival, waking_grace, FOR_PLAYER), TIME "How long creatures leave the player alone after waking from a death, unless struck"},
    {IN(survival, starting_tool, FOR_PLAYER), NAME_OF(FOR_TOOLS) "The tool in hand at the start"},
    {IN(survival, night_tool, FOR_PLAYER), NAME_OF(FOR_TOOLS) "An extra tool for a player who first joins an island at night, or none"},
    {IN(survival, revive_time, FOR_PLAYER), TIME "How long a friend takes to revive the player"},
    {IN(survival, revive_health, FOR_PLAYER), REAL(0.01, 1, UNIT_NONE) "The share of `hp` that a revived player rises with"},
    {IN(survival, revive_memory, FOR_PLAYER), TIME "Falling again this soon after a revival doubles revive_time, up to 16 times its value"},
    {IN(survival, waking_wait, FOR_PLAYER), TIME "How long a dead player must wait to wake in bed, while a friend still fights a keeper nearby"},

    {IN(item, stack, FOR_CARRIED), WHOLE(1, 9999, UNIT_NONE) "How many fit in one slot"},
    {IN(item, yield, FOR_CARRIED), WHOLE(1, 100, UNIT_NONE) "How many its recipe makes"},
    {IN(item, durability, FOR_ITEMS), WHOLE(0, 1e6, UNIT_NONE) "How many uses it lasts, or seconds if it is a flame; 0 is for ever"},
    {IN(item, food, FOR_ITEMS), NEED "The hunger that it satisfies, out of 100"},
    {IN(item, water, FOR_ITEMS), NEED "The thirst that it quenches, out of 100"},
    {IN(item, healing, FOR_ITEMS), DAMAGE "The health that it gives back"},
    {IN(item, armour, FOR_ITEMS | FOR_CREATURES), REAL(0, 1, UNIT_NONE) "The share of a blow that it stops when worn; or that a creature shrugs off, unless it reels or is exposed"},
    {IN(item, grants, FOR_ITEMS), ONE_OF(ability_names) "The ability that it gives a player who carries it. Such an item is kept through death"},
    {IN(item, fuel, FOR_CARRIED), TIME "How long it feeds a fire; for a fire, how long a new one burns"},
    {IN(item, flame, FOR_CARRIED), REAL(0, 100, UNIT_METRES) "How far its light reaches while it is held, or burns"},
    {IN(item, cook_time, FOR_ITEMS), TIME "How long heat takes to turn it into its cooks_to"},
    {IN(item, lifetime, FOR_ITEMS), TIME "How long it lies on the ground before it vanishes"},
    {IN(item, bait, FOR_ITEMS), SWITCH "Whether it can bait a trap"},
    {IN(item, cooks_in, FOR_ITEMS), ONE_OF(purpose_names) "The purpose of the building that can cook it"},
    {IN(item, station, FOR_CRAFTED), NAME_OF(FOR_BUILDINGS) "The building that it is crafted at, or none"},
    {IN(item, cooks_to, FOR_ITEMS), NAME_OF(FOR_ITEMS) "The item that cooking turns it into, or none"},
    {IN(item, fills_to, FOR_ITEMS), NAME_OF(FOR_ITEMS) "What it becomes at fresh water, or none"},
    {IN(item, leaves, FOR_ITEMS), NAME_OF(FOR_ITEMS) "The item that is left when it is used up, or none"},
    {IN(item, grows_to, FOR_ITEMS), NAME_OF(FOR_PROPS) "The prop that it grows into in a plot, whose drops are the harvest; or none"},
    {IN(item, ripen_time, FOR_ITEMS), TIME "How long it takes to grow into its grows_to, in wet soil"},
    {IN(item, rune, FOR_ITEMS), NAME "Makes it a rune: the brain whose lines it adds to a creature that holds it; or none"},
    {IN(item, recipe, FOR_CRAFTED), COUNTS_OF(FOR_CARRIED) "What it is crafted from, each with its count; not inherited"},
    {IN(item, ruleset, FOR_CRAFTED), NAME "The ruleset that it belongs to. Under any other world.ruleset its recipe does not work, and the journal has no blank page for it"},

    {IN(building, shape, FOR_BUILDINGS), ONE_OF(shape_names) "How it takes up its cell"},
    {IN(building, purpose, FOR_BUILDINGS), ONE_OF(purpose_names) "What using it does"},
    {IN(building, material, FOR_BUILDINGS), ONE_OF(material_names) "What a wall, floor, roof, fence, post, ladder or stairs is drawn in; with none, its model is drawn"},
    {IN(building, thickness, FOR_BUILDINGS), REAL(0, 1, UNIT_METRES) "The thickness of a wall, fence or post, or the depth of furniture; at 0 it is as deep as it is wide"},
    {IN(building, span, FOR_BUILDINGS), WHOLE(0, WIDEST_SPAN, UNIT_NONE) "How many cells away a wall or post holds up a floor or a roof"},
    {IN(building, stilts, FOR_BUILDINGS), SWITCH "Whether a raised ground floor stands on legs, or on a solid footing"},
    {IN(building, comfort, FOR_BUILDINGS), WHOLE(0, 100, UNIT_NONE) "The comfort that it adds to a room; each kind counts once"},
    {IN(building, capacity, FOR_BUILDINGS), WHOLE(1, 100, UNIT_NONE) "How many things it cooks at once, or holds as bait"},
    {IN(building, lure_range, FOR_BUILDINGS), DISTANCE "Its bait draws creatures with takes_bait from this far"},
    {IN(building, catch_hp, FOR_BUILDINGS), DAMAGE "It catches creatures with no more hp than this"},
    {IN(building, trigger_range, FOR_BUILDINGS), REAL(0, 60, UNIT_METRES) "It makes the move that it `performs` at an enemy within this distance"},
    {IN(building, hostile, FOR_BUILDINGS), SWITCH "If true, it attacks players and their creatures; if false, it attacks their attackers"},
    {IN(building, harms_titled, FOR_BUILDINGS), SWITCH "Whether it also goes for, and harms, a creature with a `title`"},
    {IN(building, charges, FOR_BUILDINGS), WHOLE(0, 10000, UNIT_NONE) "How many times it can make its move before it has to be rearmed, or 0 for no limit"},
    {IN(building, rearmed_with, FOR_BUILDINGS), NAME_OF(FOR_ITEMS) "The item that rearms it; one is enough"},
    {IN(building, upgrades, FOR_BUILDINGS), NAME_OF(FOR_BUILDINGS) "The piece that it must be built in place of, which comes back when it is dismantled; or none"},

    {IN(remains, corpse_time, FOR_CREATURES), TIME "How long its body stays"},
    {IN(remains, regrow_time, FOR_PROPS), TIME "How long it takes to grow back, or 0 for never"},
    {IN(remains, crumbles, FOR_CREATURES), SWITCH "If true, its body turns into its drops as it vanishes; if false, the drops fall beside it at once"},
    {IN(remains, picked, FOR_PROPS), SWITCH "Whether it can be gathered by hand"},
    {IN(remains, drops, FOR_CREATURES | FOR_PROPS), .rolled = true, COUNTS_OF(FOR_CARRIED) "The items that it leaves, each with a count or a range, and a chance: meat 1-3, hide 50%"},
    {IN(remains, bounty, FOR_CREATURES), .rolled = true, COUNTS_OF(FOR_CARRIED) "What each player is given when they, their creatures or their defences kill it"},

    {IN(island, population, FOR_CREATURES), WHOLE(0, 10000, UNIT_NONE) "How many a new island of 512 m has; not inherited"},
    {IN(island, group_size, FOR_CREATURES), WHOLE(1, 100, UNIT_NONE) "How many appear together"},
    {IN(island, fewest, FOR_PROPS), WHOLE(0, 1000, UNIT_NONE) "A new island has at least this many that can be walked to, outside their habitat if need be; not inherited"},
    {IN(island, ruin, FOR_CREATURES), WHOLE(0, 3, UNIT_NONE) "Makes it the keeper of an island's first, second or third ruin, counted from the nearest; or 0. Not inherited"},
    {IN(island, density, FOR_PROPS), REAL(0, 1000, UNIT_NONE) "How many stand on a hectare of a new island, times the habitat's weight; not inherited"},
    {IN(island, replenished, FOR_CREATURES), SWITCH "Whether new ones arrive to save it from dying out or, if it does not breed, to keep up its population"},
    {IN(island, has_lair, FOR_CREATURES), SWITCH "Whether an island gives it a ring of boulders"},
    {IN(island, habitat, FOR_CREATURES | FOR_PROPS), AMOUNTS(biome_names) "Where on an island it appears, each with its weight"},
    {IN(island, smothers, FOR_CREATURES), REAL(0, 100, UNIT_NONE) "In an assault, how much it wears down the bed or the beacon each second while it is near, out of 100"},
    {IN(island, guards, FOR_CREATURES), COUNTS_OF(FOR_CREATURES) "The creatures that guard its ruin with it, each with its count"},

    {IN(voice, attack_sound, FOR_WEAPONS | FOR_MOVES), SOUND "The sound of its wind-up"},
    {IN(voice, step_sound, FOR_CREATURES), SOUND "The sound of its tread, which also shakes the ground"},
    {IN(voice, hurt_sound, FOR_MOVERS), SOUND "Its sound when struck"},
    {IN(voice, death_sound, FOR_MORTALS), SOUND "Its sound at 0 hp"},
    {IN(voice, reel_sound, FOR_CREATURES), SOUND "Its sound as it begins to reel"},
    {IN(voice, impact_sound, FOR_MOVES), SOUND "Its sound as it strikes"},
    {IN(voice, music, FOR_CREATURES), SOUND "What plays while a player fights it, or none"},
    {IN(voice, calls, FOR_CREATURES), .folder = "sounds", ANY_OF(NULL) "Its everyday sounds"},

    {HIT(tool), NAME_OF(FOR_TOOLS | FOR_MOVES) "The tool or the move that strikes, or one that it extends"},
    {HIT(on), ONE_OF(tag_names) "The tag of the thing that is struck"},
    {HIT(damage_share), FACTOR "How much of the tool's damage is dealt"},
    {HIT(flat_damage), DAMAGE "Damage that is added regardless of the tool's, and is never raised by a combo"},
    {HIT(sound), SOUND "The sound of the blow"},
    {HIT(debris), ONE_OF(debris_names) "What flies from it"},

    {WORLD(size), WHOLE(128, 4096, UNIT_METRES) "The side of a new island"},
    {WORLD(mode), ONE_OF(mode_names) "In creative the player takes no harm, can fly, and has every item"},
    {WORLD(difficulty), ONE_OF(difficulty_names) "Scales damage, hunger, thirst and waves, by the section of that name"},
    {WORLD(day_length), REAL(10, 86400, UNIT_SECONDS) "From one noon to the next"},
    {WORLD(peaceful), SWITCH "If true, nothing attacks first"},
    {WORLD(friendly_fire), SWITCH "If true, players, their creatures and their defences can harm other players and theirs"},
    {WORLD(ruleset), NAME "Only the recipes and hints of this `ruleset` are in play. The game's own have none"},
    {WORLD(gravity), REAL(1, 100, UNIT_NONE) "Downward acceleration, in m/s each second"},
    {WORLD(wildlife_interval), REAL(0.1, 86400, UNIT_SECONDS) "How often newcomers may arrive on an island"},
    {WORLD(wildlife_distance), DISTANCE "New animals appear at least this far from the player"},
    {WORLD(clear_time), SPAN "About how long an island's sky stays clear"},
    {WORLD(weather_time), TIME "About how long rain, fog or a storm lasts on an island; at 0 none comes by itself"},
    {WORLD(fog_sight), LEVEL "Multiplies how far creatures see in fog"},
    {WORLD(rain_noise), LEVEL "Multiplies how far a footstep is heard in rain"},
    {WORLD(dry_growth), LEVEL "Multiplies how fast a crop grows in dry soil"},

    {WORLD(autosave_interval), TIME "How often a game in a window saves itself, or 0 for only on leaving the world"},
    {WORLD(rewind_time), REAL(0, 600, UNIT_SECONDS) "How far back `rewind` and `record` can reach; at 0 nothing is kept for them"},
    {WORLD(threads), WHOLE(0, 1024, UNIT_NONE) "How many threads may make an island or run a large world, up to 64, or 0 for one for each processor. It changes only the speed"},

    {DIFFICULTY(damage_taken), FACTOR "Multiplies the blows that the player takes"},
    {DIFFICULTY(needs), FACTOR "Multiplies how fast hunger and thirst grow"},
    {DIFFICULTY(keeper_damage), FACTOR "Multiplies the blows that a creature with a `title` takes"},
    {DIFFICULTY(keeper_armour), FACTOR "Multiplies the `armour` of a creature with a `title`"},
    {DIFFICULTY(keeper_blows), FACTOR "Multiplies the blows that a creature with a `title` deals the player, on top of `damage_taken`"},
    {DIFFICULTY(horde_size), FACTOR "Multiplies the waves of raids and of the beacon"},

    {QUEST(pillar), NAME_OF(FOR_PROPS) "The prop that ruins are built of"},
    {QUEST(offering), COUNTS_OF(FOR_CARRIED) "What it takes to light the beacon"},
    {QUEST(horde), NAME_OF(FOR_CREATURES) "The species that attacks the lit beacon in steady waves"},
    {QUEST(wave_interval), SPAN "The time from one wave of the `horde` to the next"},
    {QUEST(wave_size), REAL(0, 1000, UNIT_NONE) "How many of the `horde` come in the first wave"},
    {QUEST(wave_growth), REAL(0, 1000, UNIT_NONE) "How many more of the `horde` come in each later wave"},
    {QUEST(wave_distance), DISTANCE "How far from the beacon the `horde` rises"},
    {QUEST(hold_range), DISTANCE "The beacon goes out if every player is further from it than this, as the compass measures"},
    {QUEST(siege), NAME_OF(1 << ROLE_ASSAULT) "The assault that begins when the beacon is lit, in addition to the `horde`; or none"},
    {QUEST(gifts), COUNTS_OF(FOR_ITEMS) "What lighting the beacon gives back to a player who lacks it"},
    {QUEST(party_toughness), FACTOR "How much more it takes to fell or stagger a creature with a `title`, for each player after the first who is near it"},
    {QUEST(party_horde), FACTOR "How much larger the waves of raids and of the beacon are, for each player after the first"},
    {QUEST(party_range), DISTANCE "A player within this distance of a creature with a `title` counts towards party_toughness"},
    {QUEST(party_memory), TIME "How long a player who has left the game still counts towards the size of waves"},

    {ASSAULT(title), TEXT "Its name"},
    {ASSAULT(defends), TEXT "The name of what the players defend, unless that is the beacon"},
    {ASSAULT(omen), TEXT "The message that warns of it"},
    {ASSAULT(triumph), TEXT "The message when this raid is beaten, or none"},
    {ASSAULT(aftermath), TEXT "The message when this raid is lost"},
    {ASSAULT(hearts), WHOLE(0, MOST_HEARTS, UNIT_NONE) "Makes it a raid that comes on an island once this many hearts have been won; at 0 it never comes by itself"},
    {ASSAULT(delay), TIME "The time from winning that many `hearts` until the warning"},
    {ASSAULT(warning_time), TIME "From the warning until it begins"},
    {ASSAULT(duration), REAL(10, 86400, UNIT_SECONDS) "How long a raid lasts at most, or the beacon's night on an island"},
    {ASSAULT(smother_range), DISTANCE "Attackers within this distance of the bed or the beacon wear it down, each by its `smothers`"},
    {ASSAULT(rekindle_rate), REAL(0, 100, UNIT_NONE) "How much the bed or the beacon recovers each second, out of 100"},
    {ASSAULT(plunder), LEVEL "The share of what is in the chests at home that is taken if a raid is lost"},
    {ASSAULT(reward), .rolled = true, COUNTS_OF(FOR_CARRIED) "What each defender gets if it is beaten"},
    {ASSAULT(next), NAME_OF(1 << ROLE_ASSAULT) "The assault that is announced once this one is beaten, or none. The goal stays the same, and keeps its damage"},
    {ASSAULT(decisive), SWITCH "Whether it ends the game: losing it shows Defeat, and beating it with no `next` shows Victory"},
    {ASSAULT(music), SOUND "The music that plays during it, or none"},

    {WAVE(assault), NAME_OF(1 << ROLE_ASSAULT) "The assault that it is a part of"},
    {WAVE(avenges), NAME_OF(1 << ROLE_ASSAULT) "It comes only on an island, and only if this raid has not been beaten; or none"},
    {WAVE(starts), LEVEL "When its first creature comes, as a share of the assault's duration"},
    {WAVE(ends), LEVEL "When its last creature comes, as a share of the assault's duration"},
    {WAVE(count), WHOLE(0, 20000, UNIT_NONE) "How many creatures come"},
    {WAVE(brings), COUNTS_OF(FOR_CREATURES) "Their species, each with its weight"},
    {WAVE(bearing), REAL(-360, 360, UNIT_DEGREES) "Where they come from, clockwise from the direction of the assault"},
    {WAVE(spread), REAL(0, 360, UNIT_DEGREES) "How wide their front is"},
    {WAVE(distance), DISTANCE "How far off they rise"},
    {WAVE(cry), TEXT "The message that announces it, or none"},

    REGION_ROWS
    PLACE_ROWS
    HINT_ROWS

    {VIDEO(quality), ONE_OF(quality_names) "Medium adds shadows, and high adds smooth edges; auto is low without a graphics card"},
    {VIDEO(view_distance), DISTANCE "How far away trees and creatures are drawn"},
    {VIDEO(field_of_view), REAL(30, 120, UNIT_DEGREES) "The vertical angle of the view"},
    {VIDEO(view_bob), REAL(0, 4, UNIT_NONE) "How much the view and the hand bob, sway and shake"},
    {VIDEO(full_screen), SWITCH "Whether the game fills the screen"},
    {VIDEO(interface_scale), REAL(0.5, 1.5, UNIT_NONE) "Multiplies the size of text and slots, as far as they fit"},
    {VIDEO(hints), SWITCH "Whether an island shows what to do next"},
    {VIDEO(vsync), SWITCH "Whether frames wait for the display"},
    {VIDEO(max_fps), WHOLE(0, 10000, UNIT_NONE) "The most frames a second, or 0 for no cap"},

    {AUDIO(volume), LEVEL "How loud everything is"},
    {AUDIO(effects), LEVEL "How loud creatures, blows and steps are"},
    {AUDIO(ambience), LEVEL "How loud wind, water, fire, birds and insects are"},
    {AUDIO(music), LEVEL "How loud the music is"},
    {AUDIO(captions), SWITCH "Whether sounds are also shown as words, with their direction"},

    {KEYS(mouse_sensitivity), REAL(0.001, 10, UNIT_DEGREES) "How far one pixel of mouse movement turns the view"},
    {KEYS(invert_look), SWITCH "Whether pushing the mouse or the stick away looks down"},
    {KEYS(stick_sensitivity), REAL(10, 1000, UNIT_TURN_SPEED) "How fast a gamepad's right stick turns the view"},
    {KEYS(toggle_run), SWITCH "Whether the run key switches running on and off, and need not be held"},
    {KEYS(toggle_crouch), SWITCH "Whether the crouch key switches crouching on and off, and need not be held"},
    ACTIONS(BINDING)
};

// clang-format on

const int tunable_count = COUNT_OF(tunables);
_Static_assert(COUNT_OF(tunables) <= MAX_TUNABLES, "raise MAX_TUNABLES");
_Static_assert(sizeof(Kind) < FIRST_PARAM, "a KeyId could not tell a member from a param");

const Field *tunable_find(Role role, const char *name)
{
    for (int i = 0; i < tunable_count; i++)
        if (role_in(role, tunables[i].scope) && name_equal(tunables[i].name, name))
            return &tunables[i];
    return NULL;
}

const Field *tunable_at(KeyId key)
{
    for (int i = 0; i < tunable_count; i++)
        if (tunables[i].scope & FOR_KINDS && tunables[i].offset == key)
            return &tunables[i];
    return NULL;
}
