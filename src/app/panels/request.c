#include "app/panels/request.h"

void requests_add(Requests *requests, RequestType type)
{
    ARRAY_PUSH(*requests, (Request){.type = type});
}

void requests_add_path(Requests *requests, RequestType type, const char *path)
{
    Request request = {.type = type};
    string_copy(request.path, sizeof request.path, path);
    ARRAY_PUSH(*requests, request);
}

void requests_add_setting(Requests *requests, RequestType type, const char *key, const char *value)
{
    Request request = {.type = type};
    string_copy(request.setting.key, sizeof request.setting.key, key);
    string_copy(request.setting.value, sizeof request.setting.value, value);
    ARRAY_PUSH(*requests, request);
}
