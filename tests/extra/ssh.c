/* The game as the forced command of a real sshd, on a loopback port with throwaway keys. */
#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/screen.h"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}

static void stop_server(void *server)
{
    kill(*(pid_t *)server, SIGTERM);
    waitpid(*(pid_t *)server, NULL, 0);
}

/* Returns the command that connects to it. */
static const char *start_server(void)
{
    const int port = free_port();
    require(
        "PATH=$PATH:/usr/sbin; command -v sshd && ssh-keygen -qt ed25519 -N '' -f host && "
        "ssh-keygen -qt ed25519 -N '' -f player && { [ $(id -u) != 0 ] || mkdir -p /run/sshd; }");
    write_text("known", format("[127.0.0.1]:%d %s", port, read_text(in_folder("host.pub"))));
    write_text(
        "sshd_config",
        format("ListenAddress 127.0.0.1:%d\nHostKey %s\nAuthorizedKeysFile %s\nPidFile none\n"
               "StrictModes no\nUsePAM no\nPasswordAuthentication no\nDisableForwarding yes\n"
               "ForceCommand exec %s/softwind --server --name Ada --state-dir %s\n",
               port, in_folder("host"), in_folder("player.pub"), getenv("BUILD"),
               in_folder("state")));
    pid_t *server = scratch(sizeof *server);
    *server = fork();
    if (*server == 0)
        become_shell("PATH=$PATH:/usr/sbin; exec $(command -v sshd) -D -f sshd_config -E log");
    at_end(stop_server, server);
    await_success("grep listening log || { cat log >&2; exit 1; }");
    return format(
        "ssh -F none -t -i player -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes "
        "-o UserKnownHostsFile=known -p %d 127.0.0.1",
        port);
}

TEST(play_resize_lose_the_line_and_find_the_same_turn)
{
    const char *connect = start_server();
    launch(connect);
    await("New run");
    type("\r");
    await("Enter menu");
    take_turns("..");
    resize(120, 40);
    await(format("%30sWind", ""));
    take_turns(".");
    await_row(39, "Enter menu");
    send_signal(SIGKILL);
    await_exit();
    /* The old game holds the run until sshd has noticed and hung it up. */
    await_success("softwind --screen-reader --name Ada --state-dir state");
    launch(connect);
    await("Enter menu");
    assert_int_equal(turn_shown(), 3);
    take_turns(".");
    type("S");
    assert_int_equal(await_exit(), 0);
    assert_true(is_restored());
}
