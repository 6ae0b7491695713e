#include "net/handshake.h"

#include <string.h>

// What is signed says by which end, so that neither's signature can be passed off as the other's.
typedef struct Signed {
    char role[16];
    uint8_t transcript[crypto_generichash_BYTES];
} Signed;

static Signed to_be_signed(const Link *link, bool by_host)
{
    Signed statement =
        by_host ? (Signed){.role = "Golemwood host"} : (Signed){.role = "Golemwood guest"};
    memcpy(statement.transcript, link->transcript, sizeof statement.transcript);
    return statement;
}

static void put_signature(Text *body, const Link *link, const Identity *identity)
{
    const Signed statement = to_be_signed(link, link->is_hosts);
    uint8_t signature[crypto_sign_BYTES];
    crypto_sign_detached(signature, NULL, (const uint8_t *)&statement, sizeof statement,
                         identity->secret_key);
    text_add_bytes(body, (const char *)identity->public_key, sizeof identity->public_key);
    text_add_bytes(body, (const char *)signature, sizeof signature);
}

static KeyText take_signature(Reader *body, const Link *link)
{
    const Signed statement = to_be_signed(link, !link->is_hosts);
    uint8_t key[crypto_sign_PUBLICKEYBYTES];
    uint8_t signature[crypto_sign_BYTES];
    wire_take_bytes(body, key, sizeof key);
    wire_take_bytes(body, signature, sizeof signature);
    body->failed |= crypto_sign_verify_detached(signature, (const uint8_t *)&statement,
                                                sizeof statement, key) != 0;
    return key_text(key);
}

static bool stretch(Lock *lock, const char *password, Error *error)
{
    if (strlen(password) >= PASSWORD_SIZE)
        return FAIL(error, "the password is longer than the limit of %d bytes", PASSWORD_SIZE - 1);
    return crypto_pwhash(lock->key, sizeof lock->key, password, strlen(password), lock->salt,
                         crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                         crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE,
                         crypto_pwhash_ALG_ARGON2ID13) == 0 ||
           FAIL(error, "there is not enough memory to work on the password");
}

bool lock_make(Lock *lock, const char *password, Error *error)
{
    *lock = (Lock){.is_set = password[0] != '\0'};
    randombytes_buf(lock->salt, sizeof lock->salt);
    return !lock->is_set || stretch(lock, password, error);
}

void handshake_challenge(Link *link, const Identity *identity, const Lock *lock)
{
    Text body = {0};
    put_signature(&body, link, identity);
    wire_put_number(&body, lock->is_set);
    text_add_bytes(&body, (const char *)lock->salt, sizeof lock->salt);
    link_send(link, MESSAGE_CHALLENGE, &body);
    text_free(&body);
}

bool handshake_read_challenge(const Link *link, Reader *body, Challenge *challenge)
{
    *challenge = (Challenge){.key = take_signature(body, link)};
    challenge->lock.is_set = wire_take_number(body, 1) != 0;
    wire_take_bytes(body, challenge->lock.salt, sizeof challenge->lock.salt);
    return wire_is_done(body);
}

bool handshake_respond(Link *link, const Identity *identity, Challenge challenge, const char *name,
                       const char *password, Error *error)
{
    Lock *lock = &challenge.lock;
    if (lock->is_set && !password[0])
        return FAIL(error, "this world has a password, and none was given");
    if (lock->is_set && !stretch(lock, password, error))
        return false;
    uint8_t proof[crypto_auth_BYTES];
    crypto_auth(proof, link->transcript, sizeof link->transcript, lock->key);
    sodium_memzero(lock->key, sizeof lock->key);
    Text body = {0};
    put_signature(&body, link, identity);
    wire_put_string(&body, name);
    text_add_bytes(&body, (const char *)proof, sizeof proof);
    link_send(link, MESSAGE_CREDENTIALS, &body);
    text_free(&body);
    return true;
}

bool handshake_read_credentials(const Link *link, const Lock *lock, Reader *body,
                                Credentials *credentials)
{
    uint8_t proof[crypto_auth_BYTES];
    *credentials = (Credentials){.key = take_signature(body, link)};
    wire_take_string(body, credentials->name, sizeof credentials->name);
    wire_take_bytes(body, proof, sizeof proof);
    credentials->knows_password =
        !lock->is_set ||
        crypto_auth_verify(proof, link->transcript, sizeof link->transcript, lock->key) == 0;
    return wire_is_done(body);
}
