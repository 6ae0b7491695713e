#include <string.h>

#include "runner/test.h"
#include "sim/data/fields.h"

TEST(handles_and_columns_match_a_plain_model)
{
    enum { KEPT = 64 };
    struct {
        Entity entity;
        bool exists;
        int value; // 0 for no component
    } model[KEPT] = {0};
    Ecs ecs = {0};
    Random random = {3};
    ecs_declare(&ecs, sizeof(int));
    for (int step = 1; step < 5000; step++) {
        const int i = random_below(&random, KEPT);
        if (!model[i].exists) {
            model[i].entity = ecs_create(&ecs);
            model[i].exists = true;
        } else if (random_below(&random, 3) == 0) {
            ecs_destroy_later(&ecs, model[i].entity);
            ecs_destroy_later(&ecs, model[i].entity);
            assert_true(ecs_exists(&ecs, model[i].entity));
            ecs_flush(&ecs);
            model[i].exists = false;
            model[i].value = 0;
        } else if (model[i].value) {
            ecs_remove(&ecs, 0, model[i].entity);
            model[i].value = 0;
        } else {
            *(int *)ecs_add(&ecs, 0, model[i].entity) = model[i].value = step;
        }
        for (int j = 0; j < KEPT; j++) {
            assert_int_equal(ecs_exists(&ecs, model[j].entity), model[j].exists);
            assert_int_equal(ecs_has(&ecs, 0, model[j].entity)
                                 ? *(int *)ecs_get(&ecs, 0, sizeof(int), model[j].entity)
                                 : 0,
                             model[j].value);
        }
    }
    ecs_free(&ecs);
}

// A gap too wide to be padding is a member that the table has forgotten. Only a body's variant is
// worked out afresh.
TEST(field_tables_cover_their_components)
{
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const ComponentType *type = &component_types[i];
        const size_t size = i == COLUMN_Body ? offsetof(Body, variant) : type->size;
        size_t end = 0;
        for (int j = 0; j <= type->field_count; j++) {
            const size_t next = j < type->field_count ? type->fields[j].offset : size;
            const size_t alignment =
                j == type->field_count && i == COLUMN_Mind ? sizeof(Random) : sizeof(int);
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
    const uint64_t original = world_hash(rig.world);
    for (int i = 0; i < COLUMN_COUNT; i++)
        for (int j = 0; j < component_types[i].field_count; j++) {
            unsigned char *byte =
                rig.world->ecs.columns[i].items + component_types[i].fields[j].offset;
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
    run(&rig, "set golem.aggro_range 9\npath 1 1 100 100 golem\nwhy g\nlist\nevents");
    assert_true(world_hash(rig.world) == original);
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
