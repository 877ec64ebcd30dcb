// Labels a plot's events, where they cover least of what happened.
#ifndef HAWSER_CLI_LABELS_H
#define HAWSER_CLI_LABELS_H

#include <stdio.h>

#include "plot/view.h"

void labels_write(FILE *out, const view *eye, const history *past);

#endif
