// The files are read in three passes: for their states and choices, and for their params, so that a
// line may use a name from further down; and then for what the states do. The later passes start
// with the last file, whose lines come before those that it inherits.
#include "config/brain/compile.h"

#include <string.h>

#include "config/brain/clauses.h"

typedef struct Compiler {
    BrainDraft draft;
    BrainReporter reporter;
    // The nodes that the lines now belong to.
    bool chosen[MAX_NODES];
    bool in_block, in_choice, in_any;
    int extends_line, start_line;
    // One more than the file that gave each state these, or 0.
    int actions_from[MAX_NODES], posture_from[MAX_NODES];
} Compiler;

typedef bool LineReader(Compiler *compiler, char *rest);

typedef struct Keyword {
    const char *name;
    LineReader *read; // null if an earlier pass has dealt with it
} Keyword;

typedef struct CompilerPass {
    const Keyword *keywords; // ended by a null name
    bool is_last;            // it knows every keyword, so any other line is an error
} CompilerPass;

static BrainNode *nodes_of(const Compiler *compiler)
{
    return compiler->draft.brain->nodes;
}

static const char *name_of(const Compiler *compiler, int node)
{
    return compiler->draft.names->items[nodes_of(compiler)[node].name].text;
}

static bool declare_node(Compiler *compiler, const char *typed, bool is_choice)
{
    BrainDraft *draft = &compiler->draft;
    Brain *brain = draft->brain;
    const char *what = is_choice ? "choice" : "state";
    const int known = draft_node_named(draft, typed);
    if (known >= 0)
        return brain->nodes[known].is_choice == is_choice ||
               FAIL(draft->error, "%s is a %s already", typed, is_choice ? "state" : "choice");
    if (name_equal(typed, "any"))
        return !is_choice ||
               FAIL(draft->error, "`any` is every state; give the choice another name");

    int alike = 0;
    for (int i = DEAD_NODE + 1; i < brain->node_count; i++)
        alike += brain->nodes[i].is_choice == is_choice;
    const int most = is_choice ? MAX_CHOICES : MAX_STATES;
    BrainNode node = {.is_choice = is_choice, .place = draft->place};
    if (alike == most)
        return FAIL(draft->error, "there are more %ss than the limit of %d", what, most);
    if (!draft_add_name(draft, what, typed, &node.name))
        return false;
    brain->states_by_name[node.name] = is_choice ? 0 : (uint8_t)(brain->node_count + 1);
    brain->nodes[brain->node_count++] = node;
    return true;
}

// `state idle:` is a habit from other languages.
static char *without_colon(char *text)
{
    if (string_ends_with(text, ":"))
        text[strlen(text) - 1] = '\0';
    return text;
}

static bool declare_states(Compiler *compiler, char *rest)
{
    rest = without_colon(rest);
    for (const char *name; (name = clause_next_entry(&rest));)
        if (!declare_node(compiler, name, false))
            return false;
    return true;
}

static bool declare_choice(Compiler *compiler, char *rest)
{
    return declare_node(compiler, value_tidy(without_colon(rest)), true);
}

static bool declare_param(Compiler *compiler, char *rest)
{
    return clause_read_param(&compiler->draft, rest);
}

// Names that could not be declared have been reported, and are passed over.
static bool open_block(Compiler *compiler, char *rest, bool is_choice)
{
    const Brain *brain = compiler->draft.brain;
    memset(compiler->chosen, 0, sizeof compiler->chosen);
    compiler->in_block = true;
    compiler->in_choice = is_choice;
    compiler->in_any = false;
    rest = without_colon(rest);
    for (const char *name; (name = clause_next_entry(&rest));) {
        const int node = draft_node_named(&compiler->draft, name);
        compiler->in_any |= !is_choice && name_equal(name, "any");
        if (node >= 0 && brain->nodes[node].is_choice == is_choice)
            compiler->chosen[node] = true;
    }
    for (int node = DEAD_NODE + 1; compiler->in_any && node < brain->node_count; node++)
        compiler->chosen[node] = !brain->nodes[node].is_choice;
    return true;
}

static bool read_state(Compiler *compiler, char *rest)
{
    return open_block(compiler, rest, false);
}

static bool read_choice(Compiler *compiler, char *rest)
{
    return open_block(compiler, rest, true);
}

// Only `to` can stand in a choice, and only `enter` in `dead`.
static bool check_block(const Compiler *compiler, const char *keyword)
{
    Error *error = compiler->draft.error;
    if (!compiler->in_block)
        return FAIL(error, "`%s` belongs to a state; put a line such as `state idle` above it",
                    keyword);
    if (compiler->in_choice && strcmp(keyword, "to") != 0)
        return FAIL(error, "a choice takes no time, so it has only `to` lines");
    return !compiler->chosen[DEAD_NODE] || strcmp(keyword, "enter") == 0 ||
           FAIL(error,
                "the dead do nothing and go nowhere; `state dead` can have only `enter` lines");
}

#define CHOSEN_EACH(index, compiler)                                                               \
    for (int index = 0; (index) < (compiler)->draft.brain->node_count; (index)++)                  \
        if ((compiler)->chosen[index])

// Marks something as given by this file. False if one that extends it has given that already.
static bool claim(const Compiler *compiler, int *given_by)
{
    const int file = compiler->draft.place.file + 1;
    if (*given_by == 0)
        *given_by = file;
    return *given_by == file;
}

static bool read_do(Compiler *compiler, char *rest)
{
    ActionSet actions = 0;
    for (const char *name; (name = clause_next_entry(&rest));) {
        int action;
        if (!draft_find_word(&compiler->draft, WORD_ACTION, name, &action))
            return false;
        actions |= ACTION_BIT(action);
    }
    if (!check_block(compiler, "do"))
        return false;
    CHOSEN_EACH (node, compiler)
        if (claim(compiler, &compiler->actions_from[node]))
            nodes_of(compiler)[node].actions |= actions;
    return true;
}

static bool read_pose(Compiler *compiler, char *rest)
{
    static const Field field = {
        .size = sizeof(Posture), .type = FIELD_CHOICE, .choices = posture_names};
    Posture posture;
    if (!field_parse(&field, rest, &posture, compiler->draft.error) ||
        !check_block(compiler, "pose"))
        return false;
    CHOSEN_EACH (node, compiler)
        if (claim(compiler, &compiler->posture_from[node]))
            nodes_of(compiler)[node].posture = posture;
    return true;
}

static bool read_enter(Compiler *compiler, char *rest)
{
    Span effects;
    if (!clause_read_effects(&compiler->draft, rest, &effects) || !check_block(compiler, "enter"))
        return false;
    CHOSEN_EACH (index, compiler) {
        BrainNode *node = &nodes_of(compiler)[index];
        if (node->entry.count + effects.count > MAX_EFFECTS)
            return FAIL(compiler->draft.error, "%s has more `enter` actions than the limit of %d",
                        name_of(compiler, index), MAX_EFFECTS);
        for (int i = 0; i < effects.count; i++)
            ARRAY_PUSH(node->entry, effects.first + i);
    }
    return true;
}

static bool read_options(const Compiler *compiler, char *text, BrainExit *exit)
{
    Error *error = compiler->draft.error;
    for (char *rest; text; text = rest) {
        int node;
        rest = clause_split(text, "or");
        if (rest && !compiler->in_choice)
            return FAIL(error, "a state leads to one place; to pick at random, lead to a `choice` "
                               "that has this line");
        if (exit->option_count == MAX_OPTIONS)
            return FAIL(error, "there are more states to pick from than the limit of %d",
                        MAX_OPTIONS);
        if (!draft_find_node(&compiler->draft, value_tidy(text), &node))
            return false;
        if (compiler->in_choice && nodes_of(compiler)[node].is_choice)
            return FAIL(error, "a choice leads to states, and %s is another choice",
                        name_of(compiler, node));
        exit->to[exit->option_count++] = (uint8_t)node;
    }
    return true;
}

// A way out of `any` to a state is no way out of that state.
static bool add_exit(const Compiler *compiler, BrainExit exit)
{
    CHOSEN_EACH (index, compiler) {
        BrainNode *node = &nodes_of(compiler)[index];
        if (compiler->in_any && exit.to[0] == index)
            continue;
        if (node->exits.count == MAX_EXITS)
            return FAIL(compiler->draft.error, "%s has more exits than the limit of %d",
                        name_of(compiler, index), MAX_EXITS);
        ARRAY_PUSH(node->exits, exit);
    }
    return true;
}

// Each part is read whatever the others hold, so that one reading finds every slip.
static bool read_to(Compiler *compiler, char *rest)
{
    BrainDraft *draft = &compiler->draft;
    BrainExit exit = {.place = draft->place};
    char *effects = clause_split(rest, "then");
    char *conditions = clause_split(rest, "when");
    if (!conditions && (!compiler->in_choice || strstr(rest, " if ")))
        return FAIL(
            draft->error,
            "`when` is missing; write `to STATE when TEST`, such as `to idle when time > 3`");

    Text errors = {0};
    if (!read_options(compiler, rest, &exit))
        text_format(&errors, "%s\n", draft->error->message);
    if (conditions && !clause_read_conditions(draft, conditions, &exit.conditions))
        text_format(&errors, "%s\n", draft->error->message);
    if (effects && !clause_read_effects(draft, effects, &exit.effects))
        text_format(&errors, "%s\n", draft->error->message);
    const bool ok = errors.length == 0 || FAIL(draft->error, "%s", errors.bytes);
    text_free(&errors);
    return ok && check_block(compiler, "to") && add_exit(compiler, exit);
}

static bool check_once(const Compiler *compiler, const char *keyword, int *line)
{
    if (*line)
        return FAIL(compiler->draft.error, "`%s` is on line %d already, and a brain has only one",
                    keyword, *line);
    *line = compiler->draft.place.line;
    return true;
}

static bool read_start(Compiler *compiler, char *rest)
{
    Brain *brain = compiler->draft.brain;
    int node;
    if (!check_once(compiler, "start", &compiler->start_line) ||
        !draft_find_node(&compiler->draft, value_tidy(rest), &node))
        return false;
    if (node == DEAD_NODE || brain->nodes[node].is_choice)
        return FAIL(compiler->draft.error, "a creature starts in a living state, which %s is not",
                    name_of(compiler, node));
    if (brain->start == DEAD_NODE) // or else a file that extends this one has chosen
        brain->start = node;
    return true;
}

static bool read_extends(Compiler *compiler, char *rest)
{
    char name[NAME_SIZE];
    return check_once(compiler, "extends", &compiler->extends_line) &&
           draft_store_name(&compiler->draft, "brain", value_tidy(rest), name);
}

// The first word of a line, in lower case like the rest, which may follow it after = or :.
static const char *take_keyword(char **line)
{
    for (char *c = *line; *c; c++)
        *c = lower_case(*c);
    char *keyword = *line;
    char *end = keyword + strcspn(keyword, " =:");
    *line = end + strspn(end, " =:");
    *end = '\0';
    return keyword;
}

static bool read_line(Compiler *compiler, CompilerPass pass, char *line)
{
    const char *typed = take_keyword(&line);
    for (const Keyword *keyword = pass.keywords; keyword->name; keyword++)
        if (strcmp(keyword->name, typed) == 0)
            return !keyword->read || keyword->read(compiler, line);
    if (!pass.is_last)
        return true;
    Suggestion suggestion = {.typed = typed};
    for (const Keyword *keyword = pass.keywords; keyword->name; keyword++)
        suggestion_offer(&suggestion, keyword->name);
    return FAIL(compiler->draft.error, "a line cannot begin with \"%.60s\"%s", typed,
                suggestion.hint[0] ? suggestion.hint
                                   : "; it begins with extends, start, param, state, "
                                     "do, enter or to, or with # for a comment");
}

// An extended file has been compiled by itself, so its lines can fail here only by passing a limit
// together with the rest. That is reported at the `extends` line of the brain's own file.
static void read_file(Compiler *compiler, int file, CompilerPass pass)
{
    const Brain *brain = compiler->draft.brain;
    const Layer *own = &brain->files.items[brain->files.count - 1];
    char *text = string_clone(text_string(&brain->files.items[file].lines));
    char *cursor = text;
    compiler->in_block = compiler->in_choice = false;
    compiler->extends_line = compiler->start_line = 0;
    compiler->draft.place = (BrainLine){(uint16_t)file, 1};
    for (char *line; (line = string_next_line(&cursor)); compiler->draft.place.line++) {
        if (!line[0] || read_line(compiler, pass, line))
            continue;
        const int blamed = brain_owns_line(brain, compiler->draft.place)
                               ? compiler->draft.place.line
                               : brain_extends_line(own);
        char *messages = compiler->draft.error->message;
        for (const char *message; (message = string_next_line(&messages));)
            compiler->reporter.note(compiler->reporter.context, blamed, true, message);
    }
    free(text);
}

int brain_parent_of(const Layer *file, char name[NAME_SIZE])
{
    char *text = string_clone(text_string(&file->lines));
    char *cursor = text;
    char *line;
    int number = 1;
    while ((line = string_next_line(&cursor)) && strcmp(take_keyword(&line), "extends") != 0)
        number++;
    if (!line || !name_store(name, value_tidy(line)) || strchr(line, ' '))
        name[0] = '\0';
    free(text);
    return line ? number : 0;
}

int brain_extends_line(const Layer *file)
{
    char parent[NAME_SIZE];
    return brain_parent_of(file, parent);
}

Brain *brain_compile(const Layer *const *files, int count, Names *names, BrainReporter reporter)
{
    static const Keyword nodes[] = {{"state", declare_states}, {"choice", declare_choice}, {0}};
    static const Keyword params[] = {{"param", declare_param}, {0}};
    static const Keyword all[] = {{"extends", read_extends}, {"start", read_start},
                                  {"param", NULL},           {"state", read_state},
                                  {"choice", read_choice},   {"do", read_do},
                                  {"pose", read_pose},       {"enter", read_enter},
                                  {"to", read_to},           {0}};

    Brain *brain = NEW(Brain, 1);
    Error error;
    Compiler compiler = {.draft = {.brain = brain, .names = names, .error = &error},
                         .reporter = reporter};
    brain->references = 1;
    brain->node_count = 1;
    brain->nodes[DEAD_NODE].name = STATE_DEAD;
    brain->states_by_name[STATE_DEAD] = DEAD_NODE + 1;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(brain->files, layer_clone(files[i]));
    if (!draft_add_name(&compiler.draft, "brain", brain_name(brain), &brain->name))
        reporter.note(reporter.context, 1, true, error.message);

    for (int file = 0; file < count; file++)
        read_file(&compiler, file, (CompilerPass){.keywords = nodes});
    for (int file = count - 1; file >= 0; file--)
        read_file(&compiler, file, (CompilerPass){.keywords = params});
    for (int file = count - 1; file >= 0; file--)
        read_file(&compiler, file, (CompilerPass){.keywords = all, .is_last = true});

    for (int node = DEAD_NODE + 1; node < brain->node_count; node++) {
        if (brain->start == DEAD_NODE && !brain->nodes[node].is_choice)
            brain->start = node;
        if (compiler.posture_from[node] < compiler.actions_from[node])
            brain->nodes[node].posture = brain_posture_for(brain->nodes[node].actions);
    }
    brain_analyse(brain);
    return brain;
}
