#include "levels/riddle.h"

const char *const sw_riddle_names[] = {"none", "one-true", "one-false", "mimic-lies", NULL};

/* That a casket is the mimic, or that it is not. */
typedef struct claim {
    int about;
    bool accuses;
} claim;

typedef struct caskets {
    sw_object *chests[SW_MOST_CASKETS];
    claim claims[SW_MOST_CASKETS];
    int count, mimic;
} caskets;

static bool gather(const sw_world *world, sw_id first, caskets *all)
{
    int mimics = 0;
    SW_EACH_OF (chest, &world->objects, SW_CHEST) {
        if (chest->id < first)
            continue;
        if (all->count == SW_MOST_CASKETS || !chest->label)
            return false;
        mimics += chest->mimic != NULL;
        all->mimic = chest->mimic ? all->count : all->mimic;
        all->chests[all->count++] = chest;
    }
    return mimics == 1 && all->count >= SW_FEWEST_CASKETS;
}

static void move_mimic(caskets *all, int to)
{
    sw_object *from = all->chests[all->mimic];
    const sw_kind *mimic = from->mimic;
    from->mimic = NULL;
    from->holds = all->chests[to]->holds;
    all->chests[to]->mimic = mimic;
    all->chests[to]->holds = NULL;
    all->mimic = to;
}

static bool is_true(claim said, int mimic)
{
    return (said.about == mimic) == said.accuses;
}

static bool could_be_mimic(const caskets *all, sw_riddle riddle, int suspect)
{
    int truths = 0;
    for (int i = 0; i < all->count; i++)
        truths += is_true(all->claims[i], suspect);
    if (riddle == SW_ONE_TRUE)
        return truths == 1;
    return truths == all->count - 1 &&
           (riddle == SW_ONE_FALSE || !is_true(all->claims[suspect], suspect));
}

static bool points_to_mimic_alone(const caskets *all, sw_riddle riddle)
{
    for (int suspect = 0; suspect < all->count; suspect++)
        if (could_be_mimic(all, riddle, suspect) != (suspect == all->mimic))
            return false;
    return true;
}

static void inscribe(const sw_world *world, sw_builder *builder, const caskets *all)
{
    const char *names[SW_MOST_CASKETS];
    for (int i = 0; i < all->count; i++)
        names[i] = sw_note_text(world->plan, all->chests[i]->label);
    for (int i = 0; i < all->count; i++) {
        const claim said = all->claims[i];
        const sw_phrase of_itself = said.accuses ? SW_SAY_RIDDLE_I_AM : SW_SAY_RIDDLE_I_AM_NOT;
        const sw_phrase of_another = said.accuses ? SW_SAY_RIDDLE_IT_IS : SW_SAY_RIDDLE_IT_IS_NOT;
        char words[SW_SENTENCE_SIZE];
        sw_text text = sw_text_in(words, sizeof words);
        sw_text_printf(&text, "%s: ", names[i]);
        sw_fill(&text, sw_say(world->content, said.about == i ? of_itself : of_another),
                (sw_blanks){.text = names[said.about]});
        all->chests[i]->label = sw_builder_note(builder, words, text.length);
    }
}

bool sw_pose_riddle(sw_world *world, sw_builder *builder, sw_id first, sw_riddle riddle,
                    sw_random *random)
{
    caskets all = {0};
    if (!gather(world, first, &all))
        return false;
    move_mimic(&all, sw_roll(random, 0, all.count - 1));
    /* Every riddle can be posed for every number of caskets, in some tens of tries at most. */
    do {
        for (int i = 0; i < all.count; i++) {
            all.claims[i].about = sw_roll(random, 0, all.count - 1);
            all.claims[i].accuses = sw_one_in(random, 2);
        }
    } while (!points_to_mimic_alone(&all, riddle));
    inscribe(world, builder, &all);
    return true;
}
