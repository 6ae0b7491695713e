#include "render/gltf/copy_animations.h"

#include <stdio.h>
#include <string.h>

#include "core/utf8.h"
#include "render/gltf/limits.h"

typedef struct AnimationCopier {
    CleanCopy *copy;
    Document *document;
    const CopiedNode *nodes;
    int channels, keyframes; // so far
} AnimationCopier;

// The keys of one sampler. A spline has three values for each time: in, at and out.
typedef struct Sampled {
    Numbers times, values;
} Sampled;

// How many straight keys stand for each of the file's.
enum { KEYS_FOR_LINE = 1, KEYS_FOR_STEP = 2, KEYS_FOR_SPLINE = 5 };

static vec4s value_at(Numbers values, int index)
{
    vec4s value = glms_vec4_zero();
    memcpy(value.raw, &values.values[index * values.width], (size_t)values.width * sizeof(float));
    return value;
}

static Keyframe spline_key(Sampled spline, int from, float share)
{
    const int to = min_int(from + 1, spline.times.count - 1);
    const float span = spline.times.values[to] - spline.times.values[from];
    const float eased = smooth_step(0, 1, share);
    vec4s value = glms_vec4_lerp(value_at(spline.values, 3 * from + 1),
                                 value_at(spline.values, 3 * to + 1), eased);
    value = glms_vec4_muladds(value_at(spline.values, 3 * from + 2),
                              span * share * square(1 - share), value);
    value = glms_vec4_muladds(value_at(spline.values, 3 * to), span * square(share) * (share - 1),
                              value);
    return (Keyframe){spline.times.values[from] + share * span, value};
}

// A step holds its value until the next key's time.
static Keyframe straight_key(Sampled source, int keys_for_each, int index)
{
    const int from = index / keys_for_each;
    const int part = index % keys_for_each;
    if (keys_for_each == KEYS_FOR_SPLINE)
        return spline_key(source, from, (float)part / KEYS_FOR_SPLINE);
    return (Keyframe){source.times.values[min_int(from + part, source.times.count - 1)],
                      value_at(source.values, from)};
}

static Sampled straightened(Sampled source, int keys_for_each, JointPath path)
{
    const int count = keys_for_each * source.times.count;
    const int width = source.values.width;
    const Sampled straight = {numbers_new(count, 1), numbers_new(count, width)};
    for (int i = 0; i < count; i++) {
        const Keyframe key = straight_key(source, keys_for_each, i);
        const vec4s value = path == PATH_ROTATION ? unit_rotation(key.value) : key.value;
        straight.times.values[i] = key.time;
        memcpy(&straight.values.values[i * width], value.raw, (size_t)width * sizeof(float));
    }
    return straight;
}

static void check_keys(Document *document, Sampled source, int values_for_each)
{
    if (source.times.count == 0 || source.values.count != values_for_each * source.times.count)
        document_fail(document, "it is damaged: an animation has not as many values as times");
    for (int i = 1; i < source.times.count && !document->failed; i++)
        if (source.times.values[i] < source.times.values[i - 1])
            document_fail(document, "it is damaged: an animation's times go backwards");
}

static cJSON *copy_sampler(AnimationCopier *copier, const cJSON *sampler, JointPath path)
{
    Document *document = copier->document;
    const char *interpolation = json_string(document, sampler, "interpolation");
    const int keys_for_each = strcmp(interpolation, "CUBICSPLINE") == 0 ? KEYS_FOR_SPLINE
                              : strcmp(interpolation, "STEP") == 0      ? KEYS_FOR_STEP
                                                                        : KEYS_FOR_LINE;
    const cJSON *input = json_follow(document, sampler, "input", LIST_ACCESSORS);
    const cJSON *output = json_follow(document, sampler, "output", LIST_ACCESSORS);
    const int keys = min_int(json_whole(document, input, "count", 0), MAX_KEYFRAMES + 1);
    document_count(document, &copier->keyframes, keys_for_each * keys, MAX_KEYFRAMES, "keyframes");
    const Sampled source = {
        accessor_read(document, input, (AccessorDesc){.what = "keyframes' times", .width = 1}),
        accessor_read(document, output,
                      (AccessorDesc){.what = "keyframes", .width = path_width(path)})};
    check_keys(document, source, keys_for_each == KEYS_FOR_SPLINE ? 3 : 1);
    cJSON *copied = cJSON_CreateObject();
    if (!document->failed) {
        const Sampled straight = straightened(source, keys_for_each, path);
        clean_copy_add_numbers(copier->copy, copied, "input", straight.times, NUMBER_FLOAT);
        clean_copy_add_numbers(copier->copy, copied, "output", straight.values, NUMBER_FLOAT);
    }
    free(source.times.values);
    free(source.values.values);
    return copied;
}

// PATH_COUNT for what is not a joint's, such as the weights of shape keys.
static JointPath path_named(const char *name)
{
    JointPath path = 0;
    while (path < PATH_COUNT && strcmp(name, joint_path_names[path]) != 0)
        path++;
    return path;
}

static void copy_channels(AnimationCopier *copier, const cJSON *source, cJSON *copied)
{
    Document *document = copier->document;
    JsonItems samplers = json_items(json_array(document, source, "samplers"));
    const cJSON *channels = json_array(document, source, "channels");
    int count = 0;
    for (const cJSON *channel = channels ? channels->child : NULL; channel;
         channel = channel->next) {
        const cJSON *target = json_object(document, channel, "target");
        const int node = json_index(document, target, "node", LIST_NODES);
        const JointPath path = path_named(json_string(document, target, "path"));
        const int sampler = json_whole(document, channel, "sampler", samplers.count);
        if (sampler >= samplers.count)
            document_fail(document, "it is damaged: an animation's channel has no sampler");
        if (!document_count(document, &copier->channels, 1, MAX_CHANNELS, "animation channels"))
            break;
        if (node == NO_INDEX || path == PATH_COUNT)
            continue;
        json_append(copied, "samplers", copy_sampler(copier, samplers.items[sampler], path));
        cJSON *added = json_append(copied, "channels", cJSON_CreateObject());
        cJSON_AddNumberToObject(added, "sampler", count++);
        cJSON *aim = cJSON_AddObjectToObject(added, "target");
        cJSON_AddNumberToObject(aim, "node", copier->nodes[node].joint);
        cJSON_AddStringToObject(aim, "path", joint_path_names[path]);
    }
    ARRAY_FREE(samplers);
}

// It is shown to a modder, who may then write it in a list in a line of config.
static void store_name(Animation *animation, const char *name, int index)
{
    if (*name)
        string_copy(animation->name, sizeof animation->name, name);
    else
        snprintf(animation->name, sizeof animation->name, "animation %d", index + 1);
    utf8_repair(animation->name);
    for (char *c = animation->name; *c; c++)
        if ((unsigned char)*c < ' ' || strchr(",;#\"\x7F", *c))
            *c = '_';
}

void copy_animations(CleanCopy *copy, Document *document, const CopiedNode *nodes,
                     Skeleton *skeleton)
{
    AnimationCopier copier = {.copy = copy, .document = document, .nodes = nodes};
    const JsonItems *sources = &document->lists[LIST_ANIMATIONS];
    document_count(document, &(int){0}, sources->count, MAX_ANIMATIONS, "animations");
    for (int i = 0; i < sources->count && !document->failed; i++) {
        Animation animation = {.seconds = 1};
        store_name(&animation, json_string(document, sources->items[i], "name"), i);
        ARRAY_PUSH(skeleton->animations, animation);
        copy_channels(&copier, sources->items[i], clean_copy_add(copy, LIST_ANIMATIONS, &(int){0}));
    }
}
