#include "support/child.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/rig.h"

static void open_pipe(int ends[2])
{
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

Child child_start(const char *const *words, const char *log_path)
{
    int input[2];
    int output[2];
    open_pipe(input);
    open_pipe(output);
    const pid_t id = fork();
    CHECK(id >= 0, "%s cannot be started", words[0]);
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600), STDERR_FILENO);
        execv(words[0], (char *const *)words);
        _exit(127);
    }
    close(input[0]);
    close(output[1]);
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    return (Child){.id = id, .input = input[1], .output = output[0]};
}

void child_tell(const Child *child, const char *line)
{
    Text whole = {0};
    text_format(&whole, "%s\n", line);
    CHECK(write(child->input, whole.bytes, (size_t)whole.length) == whole.length,
          "process %d has ended, and cannot be told `%s`", child->id, line);
    text_free(&whole);
}

char *child_next_line(Child *child)
{
    char bytes[MAX_LINE];
    for (ssize_t count; (count = read(child->output, bytes, sizeof bytes)) > 0;)
        text_add_bytes(&child->unread, bytes, (int)count);
    char *end = strchr(text_string(&child->unread), '\n');
    if (!end)
        return NULL;
    *end = '\0';
    char *line = string_clone(child->unread.bytes);
    text_drop_start(&child->unread, (int)(end + 1 - child->unread.bytes));
    return line;
}

int child_stop(Child *child, int signal)
{
    int status = 0;
    if (child->id == 0)
        return -1;
    kill(child->id, signal);
    waitpid(child->id, &status, 0);
    close(child->input);
    close(child->output);
    text_free(&child->unread);
    *child = (Child){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
