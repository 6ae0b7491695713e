#include "save/brains.h"

#include "config/brain_file.h"
#include "config/offspring.h"
#include "save/database.h"

void brains_write(sqlite3 *database, const Config *config, bool *used)
{
    Brains brains = {0};
    config_mark_offspring(config, 1U << EFFECT_BECOME | 1U << EFFECT_SUMMON, used);
    for (KindId id = 0; id < config->sections.count; id++)
        if (used[id] && config_brain_of(config, id))
            brains_keep(&brains, config_kind(config, id)->mind);
    LayerList files = brains_list_files(&brains);
    ARRAY_EACH (const Layer, file, files) {
        sqlite3_stmt *insert = DATABASE_INSERTION(
            database, "INSERT INTO brains (name, lines) VALUES (?, ?)", file->brain);
        sqlite3_bind_blob(insert, 2, text_string(&file->lines), file->lines.length, SQLITE_STATIC);
        database_finish(database, insert);
    }
    layer_list_free(&files);
    brains_release(&brains);
}

void brains_read(sqlite3 *database, Layers *layers)
{
    LayerList files = {0};
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT name, lines FROM brains ORDER BY position LIMIT 1000", NULL);
    while (sqlite3_step(row) == SQLITE_ROW)
        ARRAY_PUSH(files,
                   brain_file_carried(database_text(row, 0), database_text(row, 1), ORIGIN_SAVED));
    sqlite3_finalize(row);
    layers_carry_brains(layers, ORIGIN_SAVED, &files);
    layer_list_free(&files);
}
