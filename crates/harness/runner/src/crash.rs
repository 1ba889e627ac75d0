//! The ways in which a program ends badly, and their names.

use std::fmt;

use puzzle_words::{Argument, Filling, say};

/// How a program crashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// With this exit status. On Windows, it may be a status code such as 0xC0000005.
    Status(i32),
    /// By this Unix signal.
    Signal(i32),
}

impl Crash {
    /// The system's name for it, such as `SIGSEGV` or `STATUS_STACK_OVERFLOW`.
    fn name(self) -> Option<&'static str> {
        match self {
            Self::Status(status) => status_name(status.cast_unsigned()),
            #[cfg(unix)]
            Self::Signal(signal) => Some(nix::sys::signal::Signal::try_from(signal).ok()?.as_str()),
            #[cfg(not(unix))]
            Self::Signal(_) => None,
        }
    }

    /// Its number and name, with no word of any language: `3`, or `11 (SIGSEGV)`.
    fn code(self) -> String {
        let number = match self {
            Self::Status(status) if is_windows_code(status) => format!("{status:#010X}"),
            Self::Status(number) | Self::Signal(number) => number.to_string(),
        };
        match self.name() {
            Some(name) => format!("{number} ({name})"),
            None => number,
        }
    }
}

fn status_name(status: u32) -> Option<&'static str> {
    Some(match status {
        0x8000_0003 => "STATUS_BREAKPOINT",
        0xC000_0005 => "STATUS_ACCESS_VIOLATION",
        0xC000_0017 => "STATUS_NO_MEMORY",
        0xC000_001D => "STATUS_ILLEGAL_INSTRUCTION",
        0xC000_007B => "STATUS_INVALID_IMAGE_FORMAT",
        0xC000_008C => "STATUS_ARRAY_BOUNDS_EXCEEDED",
        0xC000_008E => "STATUS_FLOAT_DIVIDE_BY_ZERO",
        0xC000_0094 => "STATUS_INTEGER_DIVIDE_BY_ZERO",
        0xC000_0095 => "STATUS_INTEGER_OVERFLOW",
        0xC000_0096 => "STATUS_PRIVILEGED_INSTRUCTION",
        0xC000_00FD => "STATUS_STACK_OVERFLOW",
        0xC000_0135 => "STATUS_DLL_NOT_FOUND",
        0xC000_0139 => "STATUS_ENTRYPOINT_NOT_FOUND",
        0xC000_013A => "STATUS_CONTROL_C_EXIT",
        0xC000_0374 => "STATUS_HEAP_CORRUPTION",
        0xC000_0409 => "STATUS_STACK_BUFFER_OVERRUN",
        _ => return None,
    })
}

/// Windows' own codes have the top bit set. So has `exit(-1)`, which reads better in decimal.
fn is_windows_code(status: i32) -> bool {
    status < i16::MIN.into()
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Status(_) => say!("exit-status", code = self.code()),
            Self::Signal(_) => say!("signal", code = self.code()),
        })
    }
}

impl Argument for Crash {
    fn filling(&self) -> Filling {
        Filling::Text(self.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::Crash::{Signal, Status};

    #[test]
    fn crashes_are_named_where_the_system_has_a_name() {
        for (crash, words) in [
            (Status(3), "exit status 3"),
            (Status(-1), "exit status -1"),
            (Status(-1_073_741_571), "exit status 0xC00000FD (STATUS_STACK_OVERFLOW)"),
            (Status(0xE06D_7363_u32.cast_signed()), "exit status 0xE06D7363"),
            #[cfg(unix)]
            (Signal(11), "signal 11 (SIGSEGV)"),
            (Signal(40), "signal 40"),
        ] {
            assert_eq!(crash.to_string(), words);
        }
    }
}
