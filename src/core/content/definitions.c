/* Lists what the data defines besides kinds, for programs that use the library. */
#include "softwind/definitions.h"

#include "content/content.h"

const char *sw_definition_type_name(sw_definition_type type)
{
    static const char *const names[] = {[SW_DEFINES_WING] = "wing",
                                        [SW_DEFINES_HOUSEHOLD] = "household",
                                        [SW_DEFINES_SHAPE] = "shape",
                                        [SW_DEFINES_ERRAND] = "errand",
                                        [SW_DEFINES_TEMPERAMENT] = "temperament",
                                        [SW_DEFINES_LOOK] = "look",
                                        [SW_DEFINES_PIECE] = "piece",
                                        [SW_DEFINES_TITLE] = "title",
                                        [SW_DEFINES_RISK] = "risk",
                                        [SW_DEFINES_REWARD] = "reward"};
    return (unsigned)type < SW_COUNT(names) ? names[type] : NULL;
}

static sw_definition clause_at(const sw_content *content, sw_clause_type type, int index)
{
    for (const sw_clause *clause = content->clauses;
         clause < content->clauses + content->clause_count; clause++)
        if (clause->type == type && index-- == 0)
            return (sw_definition){clause->id.text, "", clause->says};
    return (sw_definition){0};
}

sw_definition sw_content_definition(const sw_content *content, sw_definition_type type, int index)
{
    const sw_court *court = &content->court;
    if (index < 0)
        return (sw_definition){0};
    if (type == SW_DEFINES_WING && index < content->wing_count)
        return (sw_definition){content->wings[index].id.text, content->wings[index].place.name, ""};
    if (type == SW_DEFINES_HOUSEHOLD && index < court->household_count)
        return (sw_definition){court->households[index].id.text, court->households[index].name,
                               court->households[index].description};
    if (type == SW_DEFINES_SHAPE && index < content->shape_count)
        return (sw_definition){content->shapes[index].id.text, "",
                               content->shapes[index].description};
    if (type == SW_DEFINES_ERRAND && index < content->errand_count)
        return (sw_definition){content->errands[index].id.text, "", content->errands[index].wants};
    if (type == SW_DEFINES_TEMPERAMENT && index < content->temperament_count)
        return (sw_definition){content->temperaments[index].id.text, "",
                               content->temperaments[index].description};
    if (type == SW_DEFINES_LOOK && index < content->look_count)
        return (sw_definition){content->looks[index].id.text, "", ""};
    if (type == SW_DEFINES_PIECE && index < content->piece_count)
        return (sw_definition){content->pieces[index]->name, "", ""};
    if (type == SW_DEFINES_TITLE && index < court->title_count)
        return (sw_definition){court->titles[index].id.text, court->titles[index].name,
                               court->titles[index].says};
    if (type == SW_DEFINES_RISK || type == SW_DEFINES_REWARD)
        return clause_at(content, type == SW_DEFINES_RISK ? SW_RISK : SW_REWARD, index);
    return (sw_definition){0};
}
