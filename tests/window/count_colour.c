// count_colour FILE.png pink|cyan|green|red|yellow|blue|dark|any: prints how many of a picture's
// pixels look like that.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <stb_image.h>

static bool looks_like(const char *colour, int red, int green, int blue)
{
    if (strcmp(colour, "pink") == 0)
        return red > 120 && red * 10 > green * 12 && blue * 10 > green * 8 && red * 10 < green * 18;
    if (strcmp(colour, "cyan") == 0)
        return red < 140 && green > 225 && blue > 205 && green > blue;
    if (strcmp(colour, "green") == 0)
        return green > 195 && green > red + 75 && green > blue + 75;
    if (strcmp(colour, "red") == 0)
        return red > 170 && red > 3 * green / 2 && red > 2 * blue;
    if (strcmp(colour, "yellow") == 0)
        return red > 240 && green > 210 && green < 235 && blue < 70;
    if (strcmp(colour, "blue") == 0)
        return red < 30 && green < 30 && blue > 90;
    return strcmp(colour, "any") == 0 || red + green + blue < 190;
}

int main(int count, char **arguments)
{
    int width;
    int height;
    unsigned char *pixels = count == 3 ? stbi_load(arguments[1], &width, &height, NULL, 3) : NULL;
    if (!pixels) {
        fputs("usage: count_colour FILE.png pink|cyan|green|red|yellow|blue|dark|any\n", stderr);
        return 2;
    }
    int found = 0;
    for (const unsigned char *at = pixels; at < pixels + 3 * width * height; at += 3)
        found += looks_like(arguments[2], at[0], at[1], at[2]);
    printf("%d\n", found);
    stbi_image_free(pixels);
    return 0;
}
