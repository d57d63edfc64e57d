#include "app/transfer.h"

static Belongings belongings_of(App *app)
{
    return (Belongings){&app->store, &app->shelf, &app->suspension.shelf};
}

TextBuffer transfer_export(App *app, Problem *news)
{
    if (app->play.run.tick > 0 && !play_is_over(&app->play)) {
        suspension_save_now(&app->suspension);
    }
    BackupTally tally;
    const TextBuffer file = backup_export(belongings_of(app), &tally);
    *news = backup_describe(&tally, "Exported", "Exported, though there is nothing in it yet.");
    return file;
}

bool transfer_import(App *app, Text file, const char *source, Problem *news)
{
    BackupTally tally;
    if (!backup_import(belongings_of(app), file, source, &tally, news)) {
        return false;
    }
    *news = backup_describe(&tally, "Imported", "Nothing new was imported.");
    return tally.left_out == 0;
}
