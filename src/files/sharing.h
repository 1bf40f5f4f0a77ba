/* Lets a group, such as a web server's, read what an operator has chosen to publish. */
#ifndef SW_FILES_SHARING_H
#define SW_FILES_SHARING_H

/* Makes a private file readable by its group, if its folder is so and is set-group-ID. Otherwise,
 * or if that fails, it stays private. errno is unchanged. */
void sw_share(const char *path);

#endif
