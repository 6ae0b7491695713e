#include <string.h>

#include "runner/test.h"
#include "sim/data/fields.h"

enum { KEPT = 64, APART = 0, SHARED = 1 };

typedef struct Expected {
    Entity entity;
    bool exists, is_member, is_dormant;
    int values[2]; // by column; 0 for no component
} Expected;

static void reverse_the_awake(Ecs *ecs)
{
    int32_t from[KEPT];
    int32_t to[KEPT];
    const int count = ecs->archetype.slots.count - ecs->dormant;
    for (int i = 0; i < count; i++)
        to[i] = from[count - 1 - i] = ecs->dormant + i;
    for (int part = 0; part <= ecs->column_count; part++)
        ecs_move_rows(ecs, part, from, to, count);
}

static void change_at_random(Ecs *ecs, Expected *model, Random *random, int value)
{
    const int column = random_below(random, 2);
    const int choice = random_below(random, 8);
    if (!model->exists) {
        *model = (Expected){.entity = ecs_create(ecs), .exists = true};
    } else if (choice == 0) {
        ecs_destroy_later(ecs, model->entity);
        ecs_destroy_later(ecs, model->entity);
        assert_true(ecs_exists(ecs, model->entity));
        ecs_flush(ecs);
        *model = (Expected){.entity = model->entity};
    } else if (choice == 1 && model->is_member) {
        ecs_leave(ecs, model->entity);
        model->is_member = model->is_dormant = false;
        model->values[SHARED] = 0;
    } else if (choice <= 3 && model->is_member) {
        model->is_dormant = !model->is_dormant;
        ecs_set_dormant(ecs, model->entity, model->is_dormant);
        reverse_the_awake(ecs);
    } else if (choice <= 3) {
        ecs_join(ecs, model->entity);
        model->is_member = true;
        model->values[SHARED] += value;
        *(int *)ecs_get(ecs, SHARED, sizeof(int), model->entity) += value;
    } else if (model->values[column]) {
        ecs_remove(ecs, column, model->entity);
        model->values[column] *= model->is_member && column == SHARED;
    } else {
        *(int *)ecs_add(ecs, column, model->entity) = model->values[column] = value;
    }
}

static void check_column(const Ecs *ecs, int column, const Expected model[KEPT])
{
    int count = 0;
    for (const Expected *one = model; one < model + KEPT; one++) {
        const bool has = one->entity.id && ecs_has(ecs, column, one->entity);
        assert_int_equal(has ? *(int *)ecs_get(ecs, column, sizeof(int), one->entity) : 0,
                         one->values[column]);
        count += has;
    }
    assert_int_equal(ecs_row_count(ecs, column), count);
    for (int row = 0; row < count; row++)
        assert_ptr_equal(ecs_row(ecs, column, sizeof(int), row),
                         ecs_get(ecs, column, sizeof(int), ecs_owner(ecs, column, row)));
}

TEST(handles_and_columns_match_a_plain_model)
{
    Expected model[KEPT] = {0};
    Ecs ecs = {0};
    Random random = {3};
    ecs_declare(&ecs, sizeof(int), false);
    ecs_declare(&ecs, sizeof(int), true);
    for (int step = 1; step < 5000; step++) {
        change_at_random(&ecs, &model[random_below(&random, KEPT)], &random, step);
        check_column(&ecs, APART, model);
        check_column(&ecs, SHARED, model);
        for (const Expected *one = model; one < model + KEPT; one++) {
            assert_int_equal(ecs_exists(&ecs, one->entity), one->exists);
            assert_int_equal(one->exists && ecs_is_dormant(&ecs, one->entity), one->is_dormant);
        }
    }
    ecs_free(&ecs);
}

// A gap too wide to be padding is a member that the table has forgotten. Only a body's variant and
// a creature's dozing are worked out afresh.
TEST(field_tables_cover_their_components)
{
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const ComponentType *type = &component_types[i];
        const size_t size = i == COLUMN_Body   ? offsetof(Body, variant)
                            : i == COLUMN_Turn ? offsetof(Turn, dozes_until)
                                               : type->size;
        size_t end = 0;
        for (int j = 0; j <= type->field_count; j++) {
            const size_t next = j < type->field_count ? type->fields[j].offset : size;
            const size_t alignment =
                j == type->field_count && (i == COLUMN_Mind || i == COLUMN_Player)
                    ? sizeof(uint64_t)
                    : sizeof(int);
            CHECK(next >= end && next - end < alignment, "%s has a gap before its field %d",
                  type->name, j);
            end = j < type->field_count ? next + type->fields[j].size : end;
        }
    }
}

TEST(the_hash_notices_every_field_and_no_config_value)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem at 10 10 as g with damage=3 team=red owner=player\nspawn stone at 20 "
              "20\nspawn trap at 30 30\n"
              "players add ann\nplayers remove ann\nslot 1 drop");
    ADD(rig.world, OlderHistory, named(&rig, "g"));
    ADD(rig.world, LastBlow, named(&rig, "g"));
    ADD(rig.world, Life, named(&rig, "g"));
    ADD(rig.world, Companion, named(&rig, "g"));
    ADD(rig.world, Aloft, named(&rig, "g"));
    ADD(rig.world, Upstairs, named(&rig, "g"));
    ADD(rig.world, Poise, named(&rig, "g"));
    ADD(rig.world, Raider, named(&rig, "g"));
    ADD(rig.world, Feature, named(&rig, "g"));
    run(&rig, "spawn root_snare at 40 40");
    run(&rig, "spawn signpost at 60 60 level 1 as s\nwrite s hello");
    ADD(rig.world, Fishing, first_player(rig.world));
    ADD(rig.world, Revival, first_player(rig.world));
    ADD(rig.world, Abed, first_player(rig.world));
    ADD(rig.world, Shares, first_player(rig.world));
    ADD(rig.world, Sightings, first_player(rig.world));
    const uint64_t original = world_hash(rig.world);
    for (int i = 0; i < COLUMN_COUNT; i++)
        for (int j = 0; j < component_types[i].field_count; j++) {
            unsigned char *byte =
                (unsigned char *)ecs_row(&rig.world->ecs, i, component_types[i].size, 0) +
                component_types[i].fields[j].offset;
            const Field *field = &component_types[i].fields[j];
            int32_t before;
            memcpy(&before, byte, field->size < sizeof before ? field->size : sizeof before);
            if (field->type == FIELD_KIND)
                field_set_number(field, byte - field->offset, 0,
                                 config_find(rig.world->config, "crab"));
            else
                *byte ^= field->type == FIELD_KEY ? KEY(hp) : 1;
            CHECK((world_hash(rig.world) == original) == (field->scope == UNHASHED),
                  "the hash is wrong about %s.%s", component_types[i].name, field->name);
            memcpy(byte, &before, field->size < sizeof before ? field->size : sizeof before);
        }
    ecs_remove(&rig.world->ecs, COLUMN_Life, named(&rig, "g")); // as a change of config would
    const uint64_t settled = world_hash(rig.world);
    run(&rig, "set golem.aggro_range 9\npath 1 1 100 100 golem\nwhy g\nlist\nevents");
    assert_true(world_hash(rig.world) == settled);
    rig_stop(&rig);
}

TEST(two_worlds_in_one_process_run_in_lockstep)
{
    Rig first = rig_start((RigDesc){.seed = 5});
    Rig second = rig_start((RigDesc){.seed = 5, .config = "[unused]\nextends = pig\n"});
    Rig other = rig_start((RigDesc){.seed = 6});
    Rig *rigs[] = {&first, &second, &other};
    for (int second_of_play = 0; second_of_play < 8; second_of_play++)
        for (int i = 0; i < COUNT_OF(rigs); i++)
            run(rigs[i], "spawn %s 3 ahead 6 spread 5\ntap attack\nwait 1",
                all_species[second_of_play]);
    assert_true(world_hash(first.world) == world_hash(second.world));
    assert_true(world_hash(first.world) != world_hash(other.world));
    for (int i = 0; i < COUNT_OF(rigs); i++)
        rig_stop(rigs[i]);
}
