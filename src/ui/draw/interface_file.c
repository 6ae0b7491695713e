#include "ui/draw/interface_file.h"

#include "config/ini_file.h"

void interface_file_read(const Asset *file, InterfaceSetter *set, void *record, Report *report)
{
    Error error;
    if (!asset_may_open(file, &error)) {
        report_file_error(report, file->path, 0, "%s", error.message);
        return;
    }
    Layer layer = ini_file_read(file->path, ORIGIN_FILE);
    ARRAY_EACH (const Statement, statement, layer.statements)
        if (!statement->section || !set(record, statement, &error))
            report_file_error(report, file->path, statement->line, "%s",
                              statement->section ? error.message : statement->value);
    layer_free(&layer);
}
