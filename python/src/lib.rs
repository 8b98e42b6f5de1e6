//! The native half of the Python module: it runs one call of the library, and holds its result.

mod outcome;
mod request;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pegsat::{Error, Event, FrontEnd, Language, Monitor};
use pyo3::exceptions::{PyException, PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::{create_exception, pymodule};

use outcome::Outcome;
use request::Request;

/// Python handles Ctrl-C only when it is asked to.
const BETWEEN_LOOKS_FOR_SIGNALS: Duration = Duration::from_millis(50);

create_exception!(pegsat, InputError, PyValueError, "A position or an option is wrong.");
create_exception!(
    pegsat,
    RejectedError,
    PyValueError,
    "A certificate does not prove what it states."
);
create_exception!(pegsat, LimitError, PyException, "A limit ran out before there was any result.");

fn exception(error: Error) -> PyErr {
    let text = error.worded(Language::English, FrontEnd::Python);
    match error {
        Error::Input(_) => InputError::new_err(text),
        Error::Rejected(_) => RejectedError::new_err(text),
        Error::Stopped(_) => LimitError::new_err(text),
        Error::File(file) => match file.cause().raw_os_error() {
            // With its number, Python chooses the subclass, such as `FileNotFoundError`.
            Some(number) => PyOSError::new_err((number, text)),
            None => PyOSError::new_err(text),
        },
        Error::Io(_) => PyOSError::new_err(text),
        _ => PyRuntimeError::new_err(text),
    }
}

/// Runs the request on a thread of its own, and returns its outcome with the warnings on the way.
#[pyfunction]
fn call(py: Python<'_>, request: &str, data: Vec<u8>) -> PyResult<(Outcome, Vec<String>)> {
    let request: Request =
        serde_json::from_str(request).map_err(request::complaint).map_err(exception)?;
    let ((warn, warnings), (finish, mut finished)) = (mpsc::channel(), mpsc::channel());
    let monitor = Monitor::listening(move |event| {
        if let Event::Warning(text) = event {
            drop(warn.send(text.worded(Language::English, FrontEnd::Python)));
        }
    });
    let theirs = monitor.clone();
    std::thread::Builder::new().spawn(move || drop(finish.send(request.run(&data, theirs))))?;
    loop {
        let waiting = &mut finished;
        match py.detach(move || waiting.recv_timeout(BETWEEN_LOOKS_FOR_SIGNALS)) {
            Ok(outcome) => return Ok((outcome.map_err(exception)?, warnings.try_iter().collect())),
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| monitor.cancel())?
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("pegsat panicked, which is a defect"));
            }
        }
    }
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("InputError", py.get_type::<InputError>())?;
    module.add("RejectedError", py.get_type::<RejectedError>())?;
    module.add("LimitError", py.get_type::<LimitError>())?;
    module.add_class::<Outcome>()?;
    module.add_function(wrap_pyfunction!(call, module)?)
}
