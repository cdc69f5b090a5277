//! Making accounts, signing in and out, and personal tokens.

use std::net::IpAddr;

use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, Bank, ErrorCode, PasswordRequest},
    text::DISPLAY_NAME,
};

use super::{
    Casino,
    admin::member,
    receipts::{receipt, unless_repeat},
};
use crate::{
    auth::{Caller, Password},
    bank::house,
    model::{Credential, CredentialKind, Player, PlayerId, StepReport, Username},
    plumbing::World,
    store::{Act, ActKind, Cause, Db, LoggedStep, Member, NodeId, Store, StoreError, queries},
};

/// A guest has no account to own their `id`, so only one too long to guess is remembered.
const UNGUESSABLE_BYTES: usize = 20;

/// Names the holder of a credential, if it is still good.
pub async fn identify(casino: &Casino, shown: &Credential) -> Result<Option<Caller>, ApiError> {
    let (hash, kind, now) = (shown.hash(), shown.kind, casino.world.now());
    let holder = queries!(casino.store.read, db => db.credential_holder(hash, kind, now).await);
    Ok(holder.await?.map(|member| Caller {
        admin: is_admin(casino, &member),
        banned: member.banned,
        player: member.player,
        credential: (hash, kind),
    }))
}

pub fn is_admin(casino: &Casino, member: &Member) -> bool {
    member.appointed
        || member.player.localpart().is_some_and(|name| casino.settings.admins.contains(name))
}

/// Under the gogobee bank a username is a claim on somebody's euros, so nobody picks their own.
fn open_to_all(casino: &Casino) -> Result<(), ApiError> {
    match casino.settings.bank {
        Bank::House => Ok(()),
        Bank::Gogobee => Err(ErrorCode::Forbidden.because("Sign in with your community account.")),
    }
}

pub(super) async fn add_player(
    db: &mut Db<'_, '_>,
    bank: Bank,
    name: String,
    vouched_as: Option<Username>,
    world: &dyn World,
) -> Result<Player, StoreError> {
    let now = world.now();
    let player = db.add_player(name, vouched_as, world.seed(), now).await?;
    if bank == Bank::House {
        house::welcome(db, player.id, now).await?;
    }
    Ok(player)
}

/// A repeat signs in to the account that the first request made.
pub async fn guest(
    casino: &Casino,
    caller: Option<&Caller>,
    address: IpAddr,
    id: Option<CommandId>,
    name: &str,
) -> Result<Credential, ApiError> {
    open_to_all(casino)?;
    let name = DISPLAY_NAME.clean(name)?;
    casino.limits.new_account(address)?;
    casino.check_capacity()?;
    let entry = id.filter(|id| id.0.len() >= UNGUESSABLE_BYTES).map(|CommandId(id)| Credential {
        kind: CredentialKind::Entry,
        secret: format!("{name}\n{id}"),
    });
    let cookie = Credential::new(CredentialKind::Cookie, casino.world.seed());
    let now = casino.world.now();
    let made = queries!(casino.store.write, db => {
        let first = match &entry {
            Some(entry) => db.credential_holder(entry.hash(), entry.kind, now).await?,
            None => None,
        };
        let first = first.map(|member| member.player.id);
        // A new cookie would replace the only key to a guest's chips.
        if caller.is_some_and(|caller| Some(caller.id()) != first) {
            let why = "You are signed in already. Sign out first.";
            return Err(ErrorCode::Conflict.because(why).into());
        }
        let player = match first {
            Some(player) => player,
            None => add_player(&mut db, Bank::House, name, None, &*casino.world).await?.id,
        };
        if let (Some(entry), None) = (&entry, first) {
            // A lapsed one may not have been pruned yet.
            db.revoke(entry.hash()).await?;
            db.add_credential(player, entry, now).await?;
        }
        db.add_credential(player, &cookie, now).await.map(|()| cookie)
    });
    Ok(made.await?)
}

/// Gives a guest a username and password, so that they can sign in elsewhere.
pub async fn register(
    casino: &Casino,
    caller: &Caller,
    address: IpAddr,
    id: Option<CommandId>,
    request: PasswordRequest,
) -> Result<Username, ApiError> {
    open_to_all(casino)?;
    let username: Username = request.username.parse()?;
    let password = Password::new(request.password)?;
    // The password stays out of the receipt, whose hash is a quick one.
    let receipt = receipt(caller, id, &("register", username.to_string()))?;
    casino.limits.sign_in(address)?;
    let hash = casino.passwords.hash(password, casino.world.seed()).await?;
    let (wanted, kept) = (&username, receipt.as_ref());
    let registered = queries!(casino.store.write, db => {
        db.keep_receipt(kept, casino.world.now()).await?;
        if caller.player.username.is_some() {
            Err(ErrorCode::Conflict.because("This account has a username already.").into())
        } else if casino.settings.admins.contains(wanted)
            || !db.register(caller.id(), wanted, hash).await?
        {
            Err(ErrorCode::Conflict.because("That username is taken.").into())
        } else {
            Ok(())
        }
    });
    if let Err(refusal) = registered.await {
        unless_repeat(casino, receipt, refusal.into()).await?;
    }
    Ok(username)
}

pub async fn sign_in(
    casino: &Casino,
    address: IpAddr,
    request: PasswordRequest,
) -> Result<Credential, ApiError> {
    open_to_all(casino)?;
    casino.limits.sign_in(address)?;
    let wrong = || ErrorCode::SigninRequired.because("That username and password do not match.");
    let username: Username = request.username.parse()?;
    let password = Password::new(request.password).map_err(|_| wrong())?;
    let found = queries!(casino.store.read, db => db.password_hash(&username).await).await?;
    // Registering tells anyone whether a username exists, so a quick answer gives nothing away.
    let (player, hash) = found.ok_or_else(wrong)?;
    if !casino.passwords.verify(password, hash.clone()).await? {
        return Err(wrong());
    }
    let cookie = Credential::new(CredentialKind::Cookie, casino.world.seed());
    let now = casino.world.now();
    let kept = queries!(casino.store.write, db => {
        // It may have been changed while it was being checked.
        if db.password_of(player).await? != Some(hash) {
            return Err(wrong().into());
        }
        db.add_credential(player, &cookie, now).await.map(|()| cookie)
    });
    Ok(kept.await?)
}

/// Revokes the credential that the caller showed, and closes the connections that used it.
pub async fn sign_out(casino: &Casino, caller: &Caller) -> Result<(), ApiError> {
    let (hash, _) = caller.credential;
    let revoked = casino.node.write_for(caller.id(), Cause::Command(None), move |mut db, _| {
        Box::pin(async move { db.revoke(hash).await })
    });
    Ok(revoked.await?)
}

/// For the operator. It makes the account if need be, and never adopts a self-registered one.
pub async fn issue_token(
    store: &Store,
    world: &dyn World,
    bank: Bank,
    username: Username,
) -> Result<Credential, StoreError> {
    let (token, now) = (Credential::new(CredentialKind::Token, world.seed()), world.now());
    queries!(store.write, db => {
        let player = match db.vouched_player(&username).await? {
            Some(player) => player,
            None => add_player(&mut db, bank, username.to_string(), Some(username), world).await?,
        };
        db.add_credential(player.id, &token, now).await.map(|()| token)
    })
    .await
}

/// For the operator. Answers how many tokens there were, or `None` if there is no such account.
pub async fn revoke_tokens(
    store: &Store,
    world: &dyn World,
    username: Username,
) -> Result<Option<u64>, StoreError> {
    queries!(store.write, db => match db.vouched_player(&username).await? {
        Some(Player { id, .. }) => {
            tell_servers(&mut db, id, world).await?;
            db.revoke_tokens(id).await.map(Some)
        }
        None => Ok(None),
    })
    .await
}

/// For the operator. Makes any account an admin, a guest's included, or takes that back.
pub async fn appoint(
    store: &Store,
    world: &dyn World,
    id: PlayerId,
    admin: bool,
) -> Result<Player, StoreError> {
    queries!(store.write, db => {
        let Member { player, banned, appointed } = member(&mut db, id).await?;
        if admin && banned {
            return Err(ErrorCode::Conflict.because("That player is banned. Lift the ban first.").into());
        }
        if admin != appointed {
            let kind = if admin { ActKind::Appoint } else { ActKind::Dismiss };
            db.record_act(&Act { player: Some(id), ..Act::new(id, kind) }, world.now()).await?;
            db.set_appointed(id, admin).await?;
            tell_servers(&mut db, id, world).await?;
        }
        Ok(player)
    })
    .await
}

/// Has them check the player's connections, and close those whose rights have changed.
async fn tell_servers(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    world: &dyn World,
) -> Result<(), StoreError> {
    let (report, now) = (&StepReport::touching(player), world.now());
    db.log_steps(&[LoggedStep { at: None, by: None, report, now }], NodeId::COMMAND_LINE).await
}
