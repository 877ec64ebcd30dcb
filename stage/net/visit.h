// A client on a real socket and in real time. In each frame, call visit_receive(), then
// client_step() while visit_steps_due() is 1 or more, then visit_send().
#ifndef HAWSER_NET_VISIT_H
#define HAWSER_NET_VISIT_H

#include "net/client.h"

typedef struct visit visit;

/// Returns once play has begun; or null, with the cause, within a few seconds.
visit *visit_begin(const char *host, uint16_t port, const client_options *options, problem *why);
void visit_end(visit *joined);

client *visit_client(const visit *joined);
/// Since it began to connect.
double visit_seconds(const visit *joined);
/// As of the last visit_receive().
double visit_steps_due(const visit *joined);

/// Takes all that has come, waiting at most so long for the first of it. These two fail when the
/// match cannot go on.
bool visit_receive(visit *joined, double wait, problem *why);
bool visit_send(visit *joined, problem *why);

#endif
