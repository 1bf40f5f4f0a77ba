#include "curses/words/moves.h"

#include "curses/panes/forecast.h"
#include "files/text.h"

sw_spoken_text sw_describe_move(const sw_view *view, sw_command command)
{
    const bool uses = command.type == SW_COMMAND_USE;
    const sw_thing *target =
        uses && sw_kind_is_aimed(command.kind) ? sw_view_thing_at(view, command.at, 0) : NULL;
    sw_spoken_text words = {""};
    if (uses)
        sw_add_spoken(&words, "%s", sw_kind_name(command.kind, 1));
    else
        sw_add_spoken(&words, "%s", sw_command_format(command).text);
    if (target)
        sw_add_spoken(&words, " on %s, %s", sw_kind_name(target->kind, 1),
                      sw_describe_position(view, target->at).text);
    return words;
}

sw_spoken_text sw_describe_forecast(sw_forecast forecast)
{
    sw_spoken_text words = {""};
    sw_add_spoken(&words, "%s%s%s%s%s%s", forecast.possible ? forecast.cost : "blocked",
                  forecast.most && !forecast.unknown ? " harm" : "", forecast.lethal ? ", " : "",
                  sw_danger_words(&forecast), *forecast.effect ? "; " : "", forecast.effect);
    if (forecast.favour > 0)
        sw_add_spoken(&words, "; earns %d Favour", forecast.favour);
    return words;
}

static void add_line(sw_preview_text *lines, sw_spoken_text words)
{
    if (*words.text)
        sw_append(lines->text, sizeof lines->text, "%s.\n", words.text);
}

static sw_spoken_text describe_losses(const sw_view *view, const sw_preview *preview, bool placed)
{
    static const char *const labels[][2] = {[SW_DIES] = {"May die", "Dies"},
                                            [SW_BREAKS] = {"May break", "Breaks"},
                                            [SW_LEAVES] = {"May leave", "Leaves"}};
    sw_spoken_text words = {""};
    for (int i = 0; i < preview->loss_count; i++) {
        const sw_previewed_loss *loss = &preview->losses[i];
        if (i > 0 && !placed && loss[-1].loss == loss->loss && loss[-1].sure == loss->sure)
            sw_add_spoken(&words, ", ");
        else
            sw_add_spoken(&words, "%s%s: ", i ? ". " : "", labels[loss->loss][loss->sure]);
        sw_add_spoken(&words, "%s", sw_kind_name(loss->kind, 1));
        if (placed)
            sw_add_spoken(&words, ", %s", sw_describe_position(view, loss->at).text);
    }
    return words;
}

static sw_spoken_text describe_chain(const sw_preview *preview)
{
    sw_spoken_text words = {""};
    for (int i = 0; i < preview->reaction_count; i++)
        sw_add_spoken(&words, "%s %s%s",
                      i ? ", then" : "Sets off:", preview->reactions[i].sure ? "" : "maybe ",
                      sw_kind_name(preview->reactions[i].kind, 1));
    return words;
}

static sw_spoken_text describe_motion(const sw_view *view, const sw_previewed_move *move)
{
    sw_spoken_text words = {""};
    sw_add_spoken(&words, "%s, %s, ", sw_kind_name(move->kind, 1),
                  sw_describe_position(view, move->from).text);
    if (sw_same_point(move->from, move->to))
        sw_add_spoken(&words, "%s stay", move->sure ? "will" : "may");
    else
        sw_add_spoken(&words, "%s go to %s", move->sure ? "will" : "may",
                      sw_describe_position(view, move->to).text);
    return words;
}

static void add_marks(sw_preview_text *lines, const sw_view *view, const sw_preview *preview,
                      bool carried)
{
    const char *label = carried ? "Carried marks fall:" : "Floor marks fall:";
    int count = 0;
    for (const sw_previewed_mark *mark = preview->marks;
         mark < preview->marks + preview->mark_count; mark++)
        if (mark->carried == carried)
            sw_append(lines->text, sizeof lines->text, "%s %s%s", count++ ? "," : label,
                      sw_describe_position(view, mark->at).text,
                      sw_same_point(mark->at, preview->forecast.at) ? " on you" : "");
    if (count)
        sw_append(lines->text, sizeof lines->text, ".\n");
}

sw_preview_text sw_describe_preview(const sw_view *view, const sw_preview *preview, bool whole)
{
    sw_preview_text lines = {""};
    add_line(&lines, sw_describe_forecast(preview->forecast));
    add_line(&lines, describe_chain(preview));
    add_line(&lines, describe_losses(view, preview, whole));
    if (!whole || !preview->forecast.possible)
        return lines;
    sw_spoken_text her = {"From where you are now, you will be "};
    sw_add_spoken(&her, "%s", sw_describe_position(view, preview->forecast.at).text);
    add_line(&lines, her);
    for (int i = 0; i < preview->move_count; i++)
        add_line(&lines, describe_motion(view, &preview->moves[i]));
    add_marks(&lines, view, preview, true);
    add_marks(&lines, view, preview, false);
    return lines;
}
