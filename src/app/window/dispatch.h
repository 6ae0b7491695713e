// Carries out what the panels and the keys have asked for.
#pragma once

#include "app/session/config_watch.h"
#include "app/window/presenter.h"

// Who does the work.
typedef struct Dispatcher {
    Session *session;
    Worlds *worlds;
    Autosave *autosave;
    ConfigWatch *watch;
    Screens *screens;
    Presenter *presenter;
} Dispatcher;

// Empties the queue, in order. Nothing may be drawing meanwhile.
void dispatch_requests(const Dispatcher *dispatcher, Requests *requests);
