//! Seccomp: the system calls that a process may make. Every other fails with `EPERM`.

use std::collections::BTreeMap;
use std::io;

use nix::libc::{self, c_int, c_long};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// They concern only the process itself and the descriptors that it has.
const HARMLESS: &[c_long] = &[
    libc::SYS_read,
    libc::SYS_readv,
    libc::SYS_pread64,
    libc::SYS_write,
    libc::SYS_writev,
    libc::SYS_lseek,
    libc::SYS_fstat,
    libc::SYS_close,
    libc::SYS_dup,
    libc::SYS_dup3,
    libc::SYS_ppoll,
    libc::SYS_pselect6,
    libc::SYS_brk,
    libc::SYS_mprotect,
    libc::SYS_mremap,
    libc::SYS_munmap,
    libc::SYS_rt_sigaction,
    libc::SYS_rt_sigprocmask,
    libc::SYS_rt_sigreturn,
    libc::SYS_rt_sigsuspend,
    libc::SYS_sigaltstack,
    libc::SYS_restart_syscall,
    libc::SYS_getitimer,
    libc::SYS_setitimer,
    libc::SYS_gettimeofday,
    libc::SYS_nanosleep,
    libc::SYS_sched_yield,
    libc::SYS_getrusage,
    libc::SYS_times,
    libc::SYS_getrandom,
    libc::SYS_getpid,
    libc::SYS_gettid,
    libc::SYS_exit,
    libc::SYS_exit_group,
];

/// To load an interpreter and its modules. Landlock decides which files they reach.
const LOADING: &[c_long] = &[
    libc::SYS_execve,
    libc::SYS_faccessat,
    libc::SYS_faccessat2,
    libc::SYS_newfstatat,
    libc::SYS_statx,
    libc::SYS_readlinkat,
    libc::SYS_getdents64,
    libc::SYS_getcwd,
    libc::SYS_getuid,
    libc::SYS_geteuid,
    libc::SYS_getgid,
    libc::SYS_getegid,
    libc::SYS_getppid,
    libc::SYS_uname,
    libc::SYS_sysinfo,
    libc::SYS_rseq,
    libc::SYS_set_robust_list,
    libc::SYS_set_tid_address,
];

/// Older forms, which only this processor has.
#[cfg(target_arch = "x86_64")]
mod older {
    use nix::libc;

    pub const HARMLESS: &[libc::c_long] = &[
        libc::SYS_dup2,
        libc::SYS_poll,
        libc::SYS_select,
        libc::SYS_alarm,
        libc::SYS_pause,
        libc::SYS_time,
    ];
    pub const LOADING: &[libc::c_long] = &[
        libc::SYS_arch_prctl,
        libc::SYS_access,
        libc::SYS_stat,
        libc::SYS_lstat,
        libc::SYS_readlink,
    ];
}

#[cfg(not(target_arch = "x86_64"))]
mod older {
    use nix::libc;

    pub const HARMLESS: &[libc::c_long] = &[];
    pub const LOADING: &[libc::c_long] = &[];
}

type SyscallRules = BTreeMap<c_long, Vec<SeccompRule>>;

/// Filters every thread. With `loads`, the process may still open files to read and run them.
pub(super) fn restrict(loads: bool) -> io::Result<()> {
    let filter = || {
        let refuse = SeccompAction::Errno(libc::EPERM as u32);
        let processor = std::env::consts::ARCH.try_into()?;
        let filter = SeccompFilter::new(rules(loads)?, refuse, SeccompAction::Allow, processor)?;
        seccompiler::apply_filter_all_threads(&BpfProgram::try_from(filter)?)
    };
    filter().map_err(|error| io::Error::other(format!("seccomp: {error}")))
}

fn rules(loads: bool) -> seccompiler::Result<SyscallRules> {
    let us = std::process::id() as c_int;
    // The limit on data counts no such memory.
    let uncounted = libc::MAP_SHARED | libc::MAP_GROWSDOWN | libc::MAP_HUGETLB | libc::MAP_LOCKED;
    // Two Pythons could wake each other through a library. JavaScript's thread is joined that way.
    let private = if loads { libc::FUTEX_PRIVATE_FLAG } else { 0 };
    // A negative clock is that of some process.
    let common_clock = || up_to(0, libc::CLOCK_TAI);
    let no_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    let mut guarded = vec![
        (libc::SYS_mmap, vec![masked(3, uncounted, 0)?]),
        (libc::SYS_madvise, vec![up_to(2, libc::MADV_NOHUGEPAGE)?]),
        (libc::SYS_futex, vec![masked(1, private, private)?]),
        (libc::SYS_clock_gettime, vec![common_clock()?]),
        (libc::SYS_clock_getres, vec![common_clock()?]),
        (libc::SYS_clock_nanosleep, vec![common_clock()?]),
        (libc::SYS_kill, vec![equal(0, us)?]),
        (libc::SYS_tgkill, vec![equal(0, us)?]),
        (libc::SYS_sched_getaffinity, vec![equal(0, 0)?]),
        (libc::SYS_prlimit64, vec![equal(0, 0)?, no_new_limit]),
        // Up to here they duplicate and set flags. Locks, leases and signals come after.
        (libc::SYS_fcntl, vec![up_to(1, libc::F_SETFL)?]),
        (libc::SYS_fcntl, vec![equal(1, libc::F_DUPFD_CLOEXEC)?]),
    ];
    for request in [libc::FIOCLEX, libc::FIONCLEX, libc::FIONBIO] {
        guarded.push((libc::SYS_ioctl, vec![equal(1, request as c_int)?]));
    }
    let mut free = [HARMLESS, older::HARMLESS].concat();
    if loads {
        free.extend([LOADING, older::LOADING].concat());
        // Landlock lets `O_PATH` pass, and before Linux 6.2 also `O_TRUNC`.
        let not_to_read = libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC | libc::O_PATH;
        guarded.push((libc::SYS_openat, vec![masked(2, not_to_read, 0)?]));
        #[cfg(target_arch = "x86_64")]
        guarded.push((libc::SYS_open, vec![masked(1, not_to_read, 0)?]));
    }
    let mut rules: SyscallRules = free.into_iter().map(|call| (call, Vec::new())).collect();
    for (call, conditions) in guarded {
        let rule = SeccompRule::new(conditions)?;
        rules.entry(call).or_default().push(rule);
    }
    Ok(rules)
}

type Condition = Result<SeccompCondition, seccompiler::BackendError>;

fn compare(argument: u8, how: SeccompCmpOp, value: c_int) -> Condition {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, how, value as u64)
}

fn equal(argument: u8, value: c_int) -> Condition {
    compare(argument, SeccompCmpOp::Eq, value)
}

/// It compares without a sign.
fn up_to(argument: u8, value: c_int) -> Condition {
    compare(argument, SeccompCmpOp::Le, value)
}

fn masked(argument: u8, mask: c_int, value: c_int) -> Condition {
    compare(argument, SeccompCmpOp::MaskedEq(mask as u64), value)
}
