import type { Words } from "../grammar.ts";

/** What tickets and articles are about, and the words that can never be. */
export const topics: Words = {
  topic: `contraseña* | clave* | restablecer | restablecimiento | bloqueo* | desbloqueo* | inicio de sesión
    | autenticación | doble factor | credencial* | acceso* | permiso* | cuenta* de usuario | certificado*
    | conexión* | conectividad | remot* | inalámbric* | invitados | cortafuegos | correo* [electrónico*]
    | buzón* | firma* | carpeta* | compartid* | archivo* | fichero* | copia* de seguridad | almacenamiento
    | cifrado | seguridad | impresora* | impresión | imprimir | escáner* | portátil* | ordenador*
    | computador* | pantalla* | monitor* | teclado* | ratón* | auricular* | cámara* | micrófono* | sonido
    | proyector* | cargador* | batería* | móvil* | celular* | teléfono* | disco* | servidor* | aplicación*
    | navegador* | instalar | instalación* | configurar | configuración | parche* | migración* | reinicio*
    | licencia* | mantenimiento* | errores | fallo* | falla* | lentitud | lent* | rendimiento | rot*
    | nómina* | gasto* | factura* | facturación | viaje* | vacaciones | teletrabajo | política*
    | (alta* | baja*) de (usuari* | emplead*) | sala* de reuniones | latencia | caída* | clave de acceso
    | cuenta* bloquead* | usuario* bloquead* | disco lleno | espacio en disco | reseteo | resetear
    | desbloquear | conectar | conectarme | conectarse | acceder | ingreso | audífono* | diadema* | cascos
    | tableta* | tóner | tinta | atasco* | escanear | videollamada* | videoconferencia* | telefonía
    | centralita | calendario | antivirus | suplantación | respaldo* | actualización de windows
    | directorio activo | pantalla azul | arranque | alerta* | escritorio remoto | unidad de red
    | lista* de distribución | página web | sitio web | tarjeta* | lector* | etiqueta* | incorporación
    | viático* | horario* | fichaje* | recibo* | aire acondicionado | pistola* | envío* | albarán*
    | etiquetadora* | red wifi | sesión | intranet | papel | rendición* | reembolso* | nueva contraseña
    | cambio* de (contraseña* | clave*)
    | sincronización | sincronizar | descargar | compartir | reservar
    | (certificado* | contraseña* | clave*) (caducad* | vencid* | expirad*) | barras | docking [station]
    | código* de barras | facturación electrónica | desprendible* | colilla* | renovación*
    | (retiro | ingreso | salida) de personal | firma* (digital* | electrónic*) | cable* | webcam
    | disco* duro* | terminal* | (buzón* | disco*) llen* | correo* sospechos* | dominio* | hoja* de cálculo
    | sospechos* | suplantación de identidad | desvío* | reenvío* | respuesta* automática* | cuota* | macro*
    | fotocopiadora* | altavoz* | bocina* | adaptador* | ventilador* | sobrecalentamiento | balanceador*
    | código* de verificación | activación | desconexión* | microcortes | intermitencia* | nuev* emplead*`,
  qualifier: `sobre | por | desde | antes | después | hasta | entre | que | quien | cuy* | donde | cuando | porque
    | según | junto | ordenad* | agrupad* | su | sus | mism* | otr* | similar* | parecid* | relacionad* | recurrente*
    | repetid* | frecuente* | escalad* | importante* | peor* | mejor* | viej* | antigu* | popular* | útil*
    | por error | todavía | solo | hace (días | semanas | meses | tiempo | poco | mucho | un | una | unos | unas | ya)`,
  weak: `el | la | los | las | un | una | de | del | a | al | en | con | para | mi | mis | me | cómo
    | problema* | no (funciona | va) | segund* | [no] (puedo | podemos | consigo | logro)
    | no (puede | pueden | sé | [me] deja) | olvidé`,
};
