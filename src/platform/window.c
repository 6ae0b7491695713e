#include "platform/window.h"

#include <stdlib.h>

#include <glad/gl.h>

#ifdef _WIN32
#include <SDL_syswm.h>
#endif
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "core/maths.h"
#include "core/os.h"

static const char window_key[] = "golemwood";

static void GLAD_API_PTR log_gl_error(GLenum source, GLenum type, GLuint id, GLenum severity,
                                      GLsizei length, const GLchar *message, const void *context)
{
    (void)source, (void)id, (void)severity, (void)length, (void)context;
    if (type == GL_DEBUG_TYPE_ERROR)
        log_line("OpenGL error: %s", message);
}

// With no display SDL quietly draws off screen, which would leave a player with an invisible game.
static bool start_video(Error *error)
{
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); // or Windows would hide its list of candidates
    process_end_on_hang_up(); // which SDL turns into a request to quit, so the game is saved
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool unseen = !SDL_getenv("SDL_VIDEODRIVER") &&
                        (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0);
    if (started && !unseen)
        return true;
    return FAIL(error,
                "there is no display to open a window on%s%s. Run it from a desktop, set DISPLAY, "
                "or use --headless",
                started ? "" : ": ", started ? "" : SDL_GetError());
}

static bool create(Window *window, int width, int height, Error *error)
{
    enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, DEPTH_BITS = 24 };
    SDL_Rect desktop = {.w = USUAL_WIDTH, .h = USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    if (width == 0) {
        width = clamp_int(USUAL_WIDTH, desktop.w * 2 / 3, desktop.w);
        height = clamp_int(USUAL_HEIGHT, desktop.h * 2 / 3, desktop.h);
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, DEPTH_BITS);
    window->handle =
        SDL_CreateWindow("Golemwood", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (window->context && gladLoadGL((GLADloadfunc)SDL_GL_GetProcAddress) && GLAD_GL_VERSION_3_3)
        return true;
    const bool has_mesa = SDL_strcmp(SDL_GetPlatform(), "Windows") != 0;
    return FAIL(error, "OpenGL 3.3 is not available (%s). Update the graphics driver%s",
                SDL_GetError(), has_mesa ? ", or install Mesa (libgl1 and libgl1-mesa-dri)" : "");
}

// When its server goes away or destroys the window, Xlib calls exit(), as a driver may too. The
// game itself never does with a window open, so that is how the loss is noticed. The exit handlers
// that remain are skipped, since the driver's would use the dead connection.
static void notice_loss(void)
{
    SDL_Window *handle = SDL_WasInit(SDL_INIT_VIDEO) ? SDL_GL_GetCurrentWindow() : NULL;
    const Window *window = handle ? SDL_GetWindowData(handle, window_key) : NULL;
    if (!window)
        return;
    log_line("golemwood: the display has gone away");
    if (window->on_loss.run)
        window->on_loss.run(window->on_loss.context);
    _Exit(EXIT_FAILURE);
}

#ifdef _WIN32
// When the user logs off or shuts down, Windows ends the process once this message is answered.
static int SDLCALL notice_end_of_session(void *context, SDL_Event *event)
{
    (void)context;
    if (event->type == SDL_SYSWMEVENT && event->syswm.msg->msg.win.msg == WM_ENDSESSION &&
        event->syswm.msg->msg.win.wParam)
        notice_loss();
    return 0;
}
#endif

bool window_open(Window *window, int width, int height, Error *error)
{
    *window = (Window){0};
    if (!start_video(error) || !create(window, width, height, error)) {
        window_close(window);
        return false;
    }
    if (GLAD_GL_KHR_debug) {
        glEnable(GL_DEBUG_OUTPUT);
        glDebugMessageCallback(log_gl_error, NULL);
    }
    SDL_SetWindowData(window->handle, window_key, window);
    atexit(notice_loss); // after the driver has added its own, so that this runs first
#ifdef _WIN32
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    SDL_AddEventWatch(notice_end_of_session, NULL);
#endif
    SDL_GL_SetSwapInterval(0);
    window_measure(window);
    return true;
}

void window_close(Window *window)
{
#ifdef __SANITIZE_ADDRESS__
    // Now, while the driver is loaded: afterwards its own memory would look leaked.
    if (window->context)
        __lsan_do_leak_check();
#endif
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
    *window = (Window){0};
}

void window_measure(Window *window)
{
    SDL_GL_GetDrawableSize(window->handle, &window->width, &window->height);
    window->width = max_int(window->width, 1);
    window->height = max_int(window->height, 1);
}

void window_present(Window *window, bool vsync, bool full_screen)
{
    if (full_screen != window->full_screen)
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->full_screen = full_screen;
    if (vsync != window->vsync)
        SDL_GL_SetSwapInterval(vsync);
    window->vsync = vsync;
    SDL_GL_SwapWindow(window->handle);
}

void window_bring_back(Window *window)
{
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED)
        SDL_RestoreWindow(window->handle);
}

void window_show_error(const char *message)
{
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Golemwood cannot start", message, NULL);
}

bool window_is_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe") ||
           SDL_strstr(name, "Software");
}

SDL_Point window_pixel(const Window *window, SDL_Point pointer)
{
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return (SDL_Point){pointer.x * window->width / max_int(size.x, 1),
                       pointer.y * window->height / max_int(size.y, 1)};
}
