/// While one exists, no file of this process can grow past a size, as on a disk that is full.
#pragma once

#include <QtGlobal>
#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

namespace queenlab::test {

class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit small{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*handler_)(int);
    rlimit before_{};
};

}  // namespace queenlab::test

#endif
