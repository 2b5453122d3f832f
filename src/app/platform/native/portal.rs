//! The colour scheme of a Linux desktop, which winit does not report. The settings portal does.

use bevy::tasks::block_on;
use bevy::tasks::futures_lite::StreamExt;
use zbus::zvariant::{OwnedValue, Value};
use zbus::{Connection, Proxy};

use crate::app::platform::{Inbox, Outside};
use crate::profile::Scheme;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// The thread sleeps until the setting changes. With no portal it ends, and the scheme stays unknown.
pub(super) fn watch_scheme(inbox: Inbox) {
    std::thread::spawn(move || block_on(report_scheme(&inbox)));
}

async fn report_scheme(inbox: &Inbox) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session().await?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let about = [(0, SETTING.0), (1, SETTING.1)];
    let mut changes = (portal.receive_signal_with_args("SettingChanged", &about)).await?;
    let value: OwnedValue = portal.call("Read", &SETTING).await?;
    inbox.post(Outside::Scheme(scheme(&value)));
    while let Some(change) = changes.next().await {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        inbox.post(Outside::Scheme(scheme(&value)));
    }
    Ok(())
}

/// 1 is dark and 2 is light. 0 is "no preference", which is what GNOME says when it is light.
fn scheme(value: &Value) -> Scheme {
    match value {
        Value::Value(inner) => scheme(inner),
        Value::U32(1) => Scheme::Dark,
        _ => Scheme::Light,
    }
}
